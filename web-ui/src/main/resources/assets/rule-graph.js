import { adoptProperty, html, pressable, shorten, svg, textWidth } from './dom.js';
import { layOut } from './graph-layout.js';
import { Viewport } from './viewport.js';
import { span, tr } from './words.js';

const LABEL_WIDTH = 150;
const ITEM_HEIGHT = 22;

/** Items as labels and rules as dots. Lines lead from a rule's left side to its dot, and arrows on to its right side. */
class RuleGraph extends HTMLElement {
  #viewport = new Viewport(tr('Link graph of the rules'));
  #legend = html('div', { class: 'legend' });
  #resizes = new ResizeObserver(() => this.#draw());
  #rules = [];

  connectedCallback() {
    adoptProperty(this, 'rules');
    // The server clears an element's children when it first binds it.
    queueMicrotask(() => this.replaceChildren(this.#viewport.element, this.#legend));
    this.#resizes.observe(this.#viewport.element);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  set rules(json) {
    this.#rules = JSON.parse(json);
    this.#draw();
  }

  #draw() {
    if (this.#viewport.size.width === 0) return;
    const { items, dots, links } = graphOf(this.#rules);
    layOut([...dots, ...items], this.#viewport.size);
    const lifts = this.#rules.map((rule) => rule.lift);
    const range = { low: Math.min(...lifts), high: Math.max(...lifts) };
    links.forEach((link) => (link.shape = drawLink(link)));
    dots.forEach((dot, index) => {
      const open = () => this.dispatchEvent(new CustomEvent('rule-chosen', { detail: index }));
      dot.shape = pressable(drawRule(dot, range), nameOf(dot.rule), open);
    });
    items.forEach((item) => (item.shape = this.#drawItem(item)));
    for (const node of [...dots, ...items]) this.#highlightOnHover(node, links);
    this.#viewport.scene.classList.remove('focused');
    this.#viewport.scene.replaceChildren(arrowHead(), ...[...links, ...dots, ...items].map((each) => each.shape));
    this.#legend.replaceChildren(...(dots.length > 0 ? legend(range) : []));
    this.#viewport.fit();
  }

  #drawItem(item) {
    const { x, y, width, height } = item;
    const shape = svg(
      'g',
      { class: 'item', transform: `translate(${x} ${y})` },
      svg('title', {}, item.name),
      svg('rect', { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
      svg('text', {}, item.label),
    );
    return pressable(shape, item.name, () => this.dispatchEvent(new CustomEvent('item-chosen', { detail: item.name })));
  }

  /** Dims all but the rules that a node takes part in. */
  #highlightOnHover(node, links) {
    const rules = node.rule ? [node] : node.neighbours;
    const lit = links.filter((link) => rules.includes(link.dot)).flatMap((link) => [link, link.dot, link.item]);
    const light = (on) => {
      this.#viewport.scene.classList.toggle('focused', on);
      lit.forEach((each) => each.shape.classList.toggle('lit', on));
    };
    node.shape.addEventListener('pointerenter', () => light(true));
    node.shape.addEventListener('pointerleave', () => light(false));
  }
}

function graphOf(rules) {
  const items = new Map();
  const links = [];
  const mostSupport = Math.max(...rules.map((rule) => rule.support));
  const join = (dot, name, outward) => {
    if (!items.has(name)) {
      const label = shorten(name, LABEL_WIDTH);
      items.set(name, { name, label, width: textWidth(label) + 18, height: ITEM_HEIGHT, margin: 11, neighbours: [] });
    }
    const item = items.get(name);
    item.neighbours.push(dot);
    dot.neighbours.push(item);
    links.push({ dot, item, outward });
  };
  const dots = rules.map((rule) => {
    const size = 8 + 12 * Math.sqrt(rule.support / mostSupport || 0);
    const dot = { rule, width: size, height: size, margin: 2, neighbours: [] };
    rule.left.forEach((name) => join(dot, name, false));
    rule.right.forEach((name) => join(dot, name, true));
    return dot;
  });
  return { items: [...items.values()], dots, links };
}

/** A link stops at the item's edge, so that its arrow shows. */
function drawLink({ dot, item, outward }) {
  const across = dot.x - item.x;
  const down = dot.y - item.y;
  const inside = Math.min(1, (item.width / 2 + 1) / Math.abs(across), (item.height / 2 + 1) / Math.abs(down));
  const d = `M${dot.x} ${dot.y}L${item.x + across * inside} ${item.y + down * inside}`;
  return svg('path', outward ? { d, class: 'link then', 'marker-end': 'url(#rule-arrow)' } : { d, class: 'link' });
}

const nameOf = (rule) => `${rule.left.join(', ')} → ${rule.right.join(', ')}`;

function drawRule({ rule, x, y, width }, { low, high }) {
  const strength = high > low ? (rule.lift - low) / (high - low) : 1;
  return svg(
    'circle',
    { class: 'rule', cx: x, cy: y, r: width / 2, style: `--share: ${strength}` },
    svg('title', {}, `${nameOf(rule)}\n${rule.measures}`),
  );
}

function arrowHead() {
  const size = { markerWidth: 8, markerHeight: 8, markerUnits: 'userSpaceOnUse' };
  return svg(
    'marker',
    { id: 'rule-arrow', refX: 8, refY: 4, orient: 'auto', ...size },
    svg('path', { d: 'M0 0.5L8 4L0 7.5z' }),
  );
}

function legend({ low, high }) {
  return [
    html('span', { class: 'key if' }, tr('If')),
    html('span', { class: 'key then' }, tr('Then')),
    html('span', { class: 'key dot' }, tr('Rule, larger with support')),
    html('span', { class: 'key lift' }, tr('Lift {0}', span(low.toFixed(2), high.toFixed(2)))),
  ];
}

customElements.define('polymine-rule-graph', RuleGraph);
