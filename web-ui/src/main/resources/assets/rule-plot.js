import { adoptProperty, html, pressable, svg } from './dom.js';
import { plural, span, tr } from './words.js';

const MARGIN = { left: 58, right: 16, top: 10, bottom: 38 };
const INSET = 8;
const DRAG_PIXELS = 4;

const percent = (share) => `${Number((share * 100).toPrecision(4))}%`;
const between = (least, most) => span(percent(least), percent(most));

/** Rules by support and confidence: dots, or squares that each count many. It reports the positions of chosen marks. */
class RulePlot extends HTMLElement {
  #canvas = svg('svg', { role: 'group', 'aria-label': tr('Rules by support and confidence') });
  #frame = html('div', { class: 'plot-frame' }, this.#canvas);
  #legend = html('div', { class: 'legend' });
  #resizes = new ResizeObserver(() => this.#draw());
  #drawing = { points: [] };
  #marks = [];

  constructor() {
    super();
    this.#canvas.addEventListener('pointerdown', (event) => this.#brush(event));
  }

  connectedCallback() {
    adoptProperty(this, 'drawing');
    // The server clears an element's children when it first binds it.
    queueMicrotask(() => this.replaceChildren(this.#frame, this.#legend));
    this.#resizes.observe(this.#frame);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  set drawing(json) {
    this.#drawing = JSON.parse(json);
    this.#draw();
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    const { points, grid } = this.#drawing;
    const drawn = grid?.cells ?? points;
    this.#marks = [];
    this.#canvas.replaceChildren();
    this.#legend.replaceChildren();
    if (width === 0 || drawn.length === 0) return;

    const extent = grid?.extent ?? extentOf(points);
    const logarithmic = grid?.logarithmic ?? (extent.minSupport > 0 && extent.maxSupport >= 10 * extent.minSupport);
    const area = { left: MARGIN.left, right: width - MARGIN.right, top: MARGIN.top, bottom: height - MARGIN.bottom };
    const x = scale(extent.minSupport, extent.maxSupport, area.left + INSET, area.right - INSET, logarithmic);
    const y = scale(extent.minConfidence, extent.maxConfidence, area.bottom - INSET, area.top + INSET, false);
    const lifts = drawn.map((each) => Number(each.lift) || 0);
    const [low, high] = [Math.min(...lifts), Math.max(...lifts)];
    this.#marks = grid ? squares(this.#drawing, x, y) : points.map((point) => dot(point, x, y));
    this.#marks.forEach(({ shape, title }, index) => {
      // By ratio, so that one very strong rule does not leave all others pale.
      shape.style.setProperty('--share', high > low ? Math.log1p(lifts[index] - low) / Math.log1p(high - low) : 1);
      shape.append(svg('title', {}, title));
      pressable(shape, title, () => this.#choose([index]));
    });
    this.#canvas.append(...axes(area, x, y, logarithmic), ...this.#marks.map((mark) => mark.shape));
    const range = span(low.toFixed(2), high.toFixed(2));
    this.#legend.append(html('span', { class: 'key lift' }, grid ? tr('Mean lift {0}', range) : tr('Lift {0}', range)));
    if (grid) this.#legend.append(html('span', { class: 'key square' }, tr('Larger with more rules')));
  }

  #choose(positions) {
    if (positions.length > 0) this.dispatchEvent(new CustomEvent('marks-chosen', { detail: positions }));
  }

  // The pointer is captured only once it has moved, so that a click still reaches the mark under it.
  #brush(start) {
    if (start.button !== 0) return;
    const origin = this.#canvas.getBoundingClientRect();
    const outline = svg('rect', { class: 'brush' });
    const drag = new AbortController();
    let box;
    const move = (event) => {
      const [width, height] = [Math.abs(event.clientX - start.clientX), Math.abs(event.clientY - start.clientY)];
      if (!box && Math.hypot(width, height) <= DRAG_PIXELS) return;
      this.#canvas.setPointerCapture(start.pointerId);
      const x = Math.min(event.clientX, start.clientX) - origin.left;
      box = { x, y: Math.min(event.clientY, start.clientY) - origin.top, width, height };
      Object.entries(box).forEach(([name, value]) => outline.setAttribute(name, value));
      this.#canvas.append(outline);
    };
    const end = (event) => {
      drag.abort();
      outline.remove();
      if (!box || event.type === 'pointercancel') return;
      const inside = ({ x, y }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
      this.#choose(this.#marks.flatMap((mark, index) => (inside(mark) ? [index] : [])));
    };
    addEventListener('pointermove', move, { signal: drag.signal });
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, end, { signal: drag.signal });
  }
}

function extentOf(points) {
  const [supports, confidences] = [points.map((point) => point.support), points.map((point) => point.confidence)];
  return {
    minSupport: Math.min(...supports),
    maxSupport: Math.max(...supports),
    minConfidence: Math.min(...confidences),
    maxConfidence: Math.max(...confidences),
  };
}

/** Maps values, or fractions of the axis, to pixels. A lone value stands in the middle. */
function scale(least, most, from, to, logarithmic) {
  const bend = logarithmic ? Math.log : Number;
  const along = (fraction) => from + (most > least ? fraction : 0.5) * (to - from);
  const at = (value) => along((bend(value) - bend(least)) / (bend(most) - bend(least)));
  return { at, along, length: Math.abs(to - from), ticks: ticks(least, most, logarithmic) };
}

function ticks(least, most, logarithmic) {
  if (most <= least) return [least];
  const within = (value) => value >= least * (1 - 1e-9) && value <= most * (1 + 1e-9);
  if (logarithmic) {
    const multiples = most / least > 300 ? [1] : [1, 2, 5];
    return Array.from({ length: 13 }, (_, power) => multiples.map((each) => each / 10 ** power)).flat().filter(within);
  }
  const unit = 10 ** Math.floor(Math.log10((most - least) / 6));
  const step = unit * [1, 2, 5, 10].find((multiple) => (most - least) / (multiple * unit) <= 6);
  return Array.from({ length: 8 }, (_, index) => (Math.floor(least / step) + index) * step).filter(within);
}

function axes({ left, right, top, bottom }, x, y, logarithmic) {
  const line = (d) => svg('path', { class: 'grid-line', d });
  return [
    ...x.ticks.flatMap((tick) => [
      line(`M${x.at(tick)} ${top}V${bottom}`),
      svg('text', { x: x.at(tick), y: bottom + 14 }, percent(tick)),
    ]),
    ...y.ticks.flatMap((tick) => [
      line(`M${left} ${y.at(tick)}H${right}`),
      svg('text', { class: 'side', x: left - 4, y: y.at(tick) + 4 }, percent(tick)),
    ]),
    svg('text', { class: 'name', x: (left + right) / 2, y: bottom + 32 }, logarithmic ? tr('Support (log scale)') : tr('Support')),
    svg('text', { class: 'name', transform: `translate(10 ${(top + bottom) / 2}) rotate(-90)` }, tr('Confidence')),
  ];
}

function dot({ support, confidence, title }, across, up) {
  const [x, y] = [across.at(support), up.at(confidence)];
  return { x, y, title, shape: svg('circle', { class: 'mark', cx: x, cy: y, r: 5 }) };
}

function squares({ grid, across, up }, xScale, yScale) {
  const most = Math.max(...grid.cells.map((cell) => cell.rules));
  return grid.cells.map(({ column, row, rules, lift, region }) => {
    const [x, y] = [xScale.along((column + 0.5) / across), yScale.along((row + 0.5) / up)];
    const size = 0.5 + (0.5 * Math.log1p(rules)) / Math.log1p(most);
    const [width, height] = [(size * xScale.length) / across, (size * yScale.length) / up];
    const title = [
      plural(rules, '{0} rule, mean lift {1}', '{0} rules, mean lift {1}', Number(lift).toFixed(2)),
      tr('Support {0}', between(region.minSupport, region.maxSupport)),
      tr('Confidence {0}', between(region.minConfidence, region.maxConfidence)),
    ].join('\n');
    return { x, y, title, shape: svg('rect', { class: 'mark', x: x - width / 2, y: y - height / 2, width, height }) };
  });
}

customElements.define('polymine-rule-plot', RulePlot);
