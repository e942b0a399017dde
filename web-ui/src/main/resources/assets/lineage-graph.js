import { adoptProperty, shorten, svg } from './dom.js';
import { Viewport } from './viewport.js';
import { tr } from './words.js';

const BOX = { width: 196, height: 48 };
const STEP = { x: 240, y: 64 };
const READABLE_SCALE = 0.6;

/** Each node stands one layer after all that went into it, and a first node just before its first taker. */
function layers(nodes, edges) {
  const layer = nodes.map(() => 0);
  for (let pass = 0; pass < nodes.length; pass++) {
    for (const { from, to } of edges) layer[to] = Math.max(layer[to], layer[from] + 1);
  }
  for (const node of [...nodes.keys()].sort((one, other) => layer[other] - layer[one])) {
    const takers = edges.filter((edge) => edge.from === node).map((edge) => layer[edge.to]);
    if (takers.length > 0) layer[node] = Math.min(...takers) - 1;
  }
  return layer;
}

/** An edge that skips layers gets a place of its own in each, so that it runs behind no box. */
function arrange(nodes, edges) {
  const places = layers(nodes, edges).map((layer) => ({ layer, before: [] }));
  const paths = edges.map(({ from, to }) => {
    const path = [places[from]];
    while (path.at(-1).layer + 1 < places[to].layer) {
      path.push({ layer: path.at(-1).layer + 1, before: [path.at(-1)] });
      places.push(path.at(-1));
    }
    places[to].before.push(path.at(-1));
    return [...path, places[to]];
  });
  const pull = ({ before }) => (before.length === 0 ? Infinity : before.reduce((sum, place) => sum + place.y, 0) / before.length);
  for (let layer = 0; places.some((place) => place.layer >= layer); layer++) {
    const column = places.filter((place) => place.layer === layer).sort((one, other) => pull(one) - pull(other) || 0);
    column.forEach((place, row) => Object.assign(place, { x: layer * STEP.x, y: (row - column.length / 2) * STEP.y }));
  }
  return { places, paths };
}

function wire(path) {
  const middle = BOX.height / 2;
  const curves = path.slice(1).map((to, index) => {
    const from = path[index];
    const bend = to.x - (STEP.x - BOX.width) / 2;
    return `H${from.x + BOX.width}C${bend} ${from.y + middle} ${bend} ${to.y + middle} ${to.x} ${to.y + middle}`;
  });
  return svg('path', { class: 'wire', d: `M${path[0].x + BOX.width} ${path[0].y + middle}${curves.join('')}` });
}

const link = (address, label, ...shapes) =>
  address ? svg('a', { href: address, 'aria-label': label }, svg('title', {}, label), ...shapes) : svg('g', {}, ...shapes);

function box(node, { x, y }, focused) {
  const kind = node.gone ? tr('{0}, removed', node.kindName) : node.kindName;
  const group = svg(
    'g',
    { class: `object ${node.kind.toLowerCase()}${focused ? ' focus' : ''}${node.gone ? ' gone' : ''}`, transform: `translate(${x} ${y})` },
    link(
      node.page,
      `${kind} ${node.title}`,
      svg('rect', { ...BOX, rx: 8 }),
      svg('text', { class: 'kind', x: 12, y: 18 }, kind),
      svg('text', { class: 'name', x: 12, y: 36 }, shorten(node.title, BOX.width - 22)),
    ),
  );
  if (node.lineage && !focused) {
    group.append(link(node.lineage, tr('Lineage of {0}', node.title), svg('circle', { cx: BOX.width - 14, cy: 14, r: 6 })));
  }
  return group;
}

/** Objects as boxes, from where rows came to where they went. The first is the one that was asked about. */
class LineageGraph extends HTMLElement {
  #viewport = new Viewport(tr('Lineage'));
  #sized = new ResizeObserver(() => this.#fit());
  #focus = { x: 0, y: 0 };

  connectedCallback() {
    adoptProperty(this, 'graph');
    // The server clears an element's children when it first binds it.
    queueMicrotask(() => this.replaceChildren(this.#viewport.element));
    this.#sized.observe(this.#viewport.element);
  }

  disconnectedCallback() {
    this.#sized.disconnect();
  }

  set graph(json) {
    const { nodes, edges } = JSON.parse(json);
    const { places, paths } = arrange(nodes, edges);
    this.#focus = places[0];
    this.#viewport.scene.replaceChildren(...paths.map(wire), ...nodes.map((node, index) => box(node, places[index], index === 0)));
  }

  #fit() {
    this.#viewport.fit(READABLE_SCALE);
    this.#viewport.reveal(this.#focus.x + BOX.width, this.#focus.y);
  }
}

customElements.define('polymine-lineage-graph', LineageGraph);
