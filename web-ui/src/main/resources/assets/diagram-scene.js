import { shorten, svg } from './dom.js';
import { tr } from './words.js';

/** Half the side of a step's tile. A step's place is the tile's centre. */
export const HALF = 26;
const LABEL_WIDTH = 122;
const PORT_GAP = 22;

export const accepts = (port, source) => source.gives !== 'nothing' && (port.takes === 'result' || port.takes === source.gives);

const portHeight = (step, key) => (step.ports.findIndex((port) => port.key === key) - (step.ports.length - 1) / 2) * PORT_GAP;

export const inlet = (step, key) => ({ x: step.x - HALF, y: step.y + portHeight(step, key) });

export const outlet = (step) => ({ x: step.x + HALF, y: step.y });

/** A long wire keeps its height, and turns only at its end. */
export function curve(from, to) {
  const turn = Math.max(from.x, to.x - 110);
  const pull = Math.max(36, Math.min(120, Math.abs(to.x - turn) / 2));
  return `M${from.x} ${from.y}H${turn}C${turn + pull} ${from.y} ${to.x - pull} ${to.y} ${to.x} ${to.y}`;
}

function port(flow, x, y, label, attributes) {
  const shape = flow === 'model' ? svg('rect', { x: -5, y: -5, width: 10, height: 10, rx: 1.5 }) : svg('circle', { r: 5.5 });
  const reach = svg('circle', { class: 'reach', r: 11 });
  return svg('g', { ...attributes, class: `port ${flow} ${attributes.class}`, transform: `translate(${x} ${y})` }, svg('title', {}, label), reach, shape);
}

function shapes(step) {
  const input = ({ key, takes, label, required }) =>
    port(takes, -HALF, portHeight(step, key), label, { class: required ? 'in' : 'in optional', 'data-port': key });
  return [
    svg('rect', { class: 'tile', x: -HALF, y: -HALF, width: 2 * HALF, height: 2 * HALF, rx: 12 }),
    svg('use', { href: `assets/icons.svg#${step.glyph}`, x: -13, y: -13, width: 26, height: 26 }),
    svg('text', { class: 'name', y: HALF + 16 }, shorten(step.name, LABEL_WIDTH)),
    svg('text', { class: 'about', y: HALF + 30 }, shorten(step.about, LABEL_WIDTH + 16)),
    ...step.ports.map(input),
    ...(step.gives === 'nothing' ? [] : [port(step.gives, HALF, 0, tr('Drag to another step to connect them'), { class: 'out' })]),
  ];
}

function badges({ problem, state, progress, label }) {
  const bar = (name, share) => svg('rect', { class: name, x: -HALF, y: -HALF - 9, width: 2 * HALF * share, height: 4, rx: 2 });
  const warning = () => svg('g', { class: 'problem', transform: `translate(${HALF - 2} ${2 - HALF})` }, svg('circle', { r: 9 }), svg('text', { y: 4 }, '!'));
  return [
    ...(state ? [bar('track', 1), bar('done', state === 'running' ? progress : 1), svg('text', { class: 'state', y: -HALF - 14 }, label)] : []),
    ...(problem ? [warning()] : []),
  ];
}

/** The steps and wires as drawn. A step keeps its element for as long as its name, and with it the focus. */
export class Scene {
  steps = new Map();
  wires = [];
  #elements = new Map();
  #marks = {};
  #wireLayer = svg('g');
  #stepLayer = svg('g', { role: 'tree', 'aria-label': tr('Steps'), 'aria-multiselectable': true });
  /** A wire or a box that is being dragged out. */
  sketch = svg('path', { class: 'sketch' });

  constructor(parent) {
    parent.append(this.#wireLayer, this.#stepLayer, this.sketch);
  }

  element(name) {
    return this.#elements.get(name)?.group;
  }

  draw(steps, wires) {
    this.steps = new Map(steps.map((step) => [step.name, step]));
    for (const [name, { group }] of this.#elements) {
      if (this.steps.has(name)) continue;
      this.#elements.delete(name);
      group.remove();
    }
    steps.forEach((step) => this.#drawStep(step));
    this.wires = wires.map((wire) => ({ ...wire, element: svg('g', { class: `link ${this.steps.get(wire.from).gives}` }, svg('path', { class: 'reach' }), svg('path')) }));
    this.#wireLayer.replaceChildren(...this.wires.map((wire) => wire.element));
    this.place();
    this.mark(this.#marks);
  }

  #drawStep(step) {
    if (!this.#elements.has(step.name)) {
      const parts = { title: svg('title'), body: svg('g'), status: svg('g') };
      const group = svg('g', { role: 'treeitem', 'data-step': step.name, 'aria-label': step.name }, ...Object.values(parts));
      this.#elements.set(step.name, { group, ...parts });
      this.#stepLayer.append(group);
    }
    const drawn = this.#elements.get(step.name);
    const look = JSON.stringify({ ...step, x: 0, y: 0 });
    if (drawn.look === look) return;
    drawn.look = look;
    drawn.group.setAttribute('class', `step-node ${step.tone}`);
    drawn.body.replaceChildren(...shapes(step));
  }

  place() {
    for (const { name, x, y } of this.steps.values()) this.element(name).setAttribute('transform', `translate(${x} ${y})`);
    for (const { from, to, port: key, element } of this.wires) {
      const line = curve(outlet(this.steps.get(from)), inlet(this.steps.get(to), key));
      for (const path of element.children) path.setAttribute('d', line);
    }
  }

  /** Shows each step's mistake, and how its last run stands. */
  mark(marks) {
    this.#marks = marks;
    for (const [name, { group, title, status }] of this.#elements) {
      const mark = Object.hasOwn(marks, name) ? marks[name] : {};
      title.textContent = [name, this.steps.get(name).about, mark.label, mark.problem].filter(Boolean).join('\n');
      group.ariaInvalid = Boolean(mark.problem);
      group.dataset.state = mark.state ?? '';
      status.replaceChildren(...badges(mark));
    }
  }

  /** Tab stops at one step only; the arrows reach the others. */
  highlight(chosen, wire) {
    const stop = [...chosen].at(-1) ?? this.steps.keys().next().value;
    for (const [name, { group }] of this.#elements) {
      group.ariaSelected = chosen.has(name);
      group.tabIndex = name === stop ? 0 : -1;
    }
    for (const each of this.wires) each.element.classList.toggle('chosen', each === wire);
  }

  /** Lights the inputs that could take a step's output, or none. */
  invite(source) {
    for (const step of this.steps.values()) {
      for (const element of this.element(step.name).querySelectorAll('.in')) {
        const input = step.ports.find(({ key }) => key === element.dataset.port);
        element.classList.toggle('open', Boolean(source) && step.name !== source.name && accepts(input, source));
      }
    }
  }

  /** The nearest step in a direction, where straying to the side counts double. */
  neighbour(name, [right, down]) {
    const from = this.steps.get(name);
    const ahead = (step) => (step.x - from.x) * right + (step.y - from.y) * down;
    const distance = (step) => ahead(step) + 2 * Math.abs((step.x - from.x) * down + (step.y - from.y) * right);
    return [...this.steps.values()].filter((step) => ahead(step) > 0).sort((one, other) => distance(one) - distance(other))[0]?.name;
  }
}
