import { adoptProperty, html, shorten, svg, textWidth } from './dom.js';
import { layOut } from './graph-layout.js';
import { colour } from './palette.js';
import { Viewport } from './viewport.js';

const LABEL_WIDTH = 140;
const LABEL_HEIGHT = 16;
const MOST_KEYS = 16;

/** A network that a result describes: see Web.java. Pointing at a node dims all but its own links. */
class Network extends HTMLElement {
  #viewport;
  #resizes = new ResizeObserver(() => this.#draw());
  #web;

  connectedCallback() {
    adoptProperty(this, 'web');
    // The server clears an element's children when it first binds it.
    queueMicrotask(() => {
      const { title, groups, kinds, note } = this.#web;
      this.#viewport = new Viewport(title);
      this.replaceChildren(this.#viewport.element, html('div', { class: 'legend' }, ...keys(groups, 'key'), ...keys(kinds, 'key stroke'), note));
      this.#resizes.observe(this.#viewport.element);
    });
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  set web(json) {
    this.#web = JSON.parse(json);
  }

  #draw() {
    const { scene, size } = this.#viewport;
    if (size.width === 0) return;
    const nodes = this.#web.nodes.map(measured);
    const links = this.#web.links.filter(({ from, to }) => from !== to).map((link) => ({ ...link, from: nodes[link.from], to: nodes[link.to] }));
    for (const { from, to } of links) {
      from.neighbours.push(to);
      to.neighbours.push(from);
    }
    layOut(nodes, size);
    links.forEach((link) => (link.shape = drawLink(link, this.#web.directed)));
    nodes.forEach((node) => (node.shape = drawNode(node)));
    for (const node of nodes) {
      const own = [node, ...node.neighbours, ...links.filter(({ from, to }) => from === node || to === node)];
      const light = (on) => {
        scene.classList.toggle('focused', on);
        own.forEach((each) => each.shape.classList.toggle('lit', on));
      };
      node.shape.addEventListener('pointerenter', () => light(true));
      node.shape.addEventListener('pointerleave', () => light(false));
    }
    scene.replaceChildren(...[...links, ...nodes].map((each) => each.shape));
    this.#viewport.fit();
  }
}

const keys = (names, style) =>
  names.slice(0, MOST_KEYS).map((name, index) => html('span', { class: style, style: `--colour: ${colour(index)}` }, name));

function measured(node) {
  const radius = 5 + 11 * Math.sqrt(node.size);
  const label = shorten(node.name, LABEL_WIDTH);
  const width = Math.max(2 * radius, textWidth(label));
  return { ...node, radius, label, width, height: 2 * radius + LABEL_HEIGHT, margin: 8, neighbours: [] };
}

const drawNode = ({ name, detail, label, x, y, radius, colour: index }) =>
  svg(
    'g',
    { class: 'vertex', transform: `translate(${x} ${y})` },
    svg('title', {}, `${name}\n${detail}`),
    svg('circle', { r: radius, fill: colour(index) }),
    svg('text', { y: radius + 12 }, label),
  );

/** A link stops at its node's edge, so that its arrow shows. */
function drawLink({ from, to, width, detail, colour: index }, directed) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - to.radius - 1;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg(
    'g',
    { class: 'edge', transform: `translate(${from.x} ${from.y}) rotate(${degrees})`, color: colour(index) },
    svg('title', {}, `${from.name} ${directed ? '→' : '–'} ${to.name}\n${detail}`),
    svg('path', { d: `M0 0H${directed ? length - 8 : length}`, 'stroke-width': 1.2 + 3.5 * width }),
    ...(directed ? [svg('path', { class: 'head', d: `M${length} 0l-10 4.5v-9z` })] : []),
  );
}

customElements.define('polymine-network', Network);
