import { button, html, svg } from './dom.js';
import { tr } from './words.js';

const MIN_SCALE = 0.005;
const MAX_SCALE = 3;
const DRAG_PIXELS = 4;
const MARGIN = 16;

/** An SVG scene that pans by dragging or scrolling, and zooms by its buttons, a pinch or Ctrl with the wheel. */
export class Viewport {
  scene = svg('g');
  #canvas;
  #x = 0;
  #y = 0;
  #scale = 1;

  constructor(label) {
    this.#canvas = svg('svg', { role: 'group', 'aria-label': label }, this.scene);
    const controls = html(
      'div',
      { class: 'viewport-controls' },
      button('+', tr('Zoom in'), () => this.#zoom(1.4)),
      button('−', tr('Zoom out'), () => this.#zoom(1 / 1.4)),
      button(tr('Fit'), tr('Fit to view'), () => this.fit()),
    );
    this.element = html('div', { class: 'viewport' }, this.#canvas, controls);
    this.#canvas.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    this.#canvas.addEventListener('pointerdown', (event) => this.#drag(event));
  }

  get size() {
    return { width: this.element.clientWidth, height: this.element.clientHeight };
  }

  /** Shows a box of the scene, by default all of it; or, where that would be smaller than leastScale, its left side. */
  fit(leastScale = MIN_SCALE, box = this.scene.getBBox()) {
    const { width, height } = this.size;
    const fitting = Math.min(1, (width - 2 * MARGIN) / box.width, (height - 2 * MARGIN) / box.height);
    this.#scale = Math.max(leastScale, fitting);
    this.#x = Math.max(MARGIN, (width - box.width * this.#scale) / 2) - box.x * this.#scale;
    this.#y = (height - box.height * this.#scale) / 2 - box.y * this.#scale;
    this.#place();
  }

  /** Moves the scene by a distance in its own units. */
  pan(right, down) {
    this.#x += right * this.#scale;
    this.#y += down * this.#scale;
    this.#place();
  }

  /** Pans as little as brings a point of the scene into view. */
  reveal(x, y) {
    const { width, height } = this.size;
    const overshoot = (position, limit) => position - Math.max(MARGIN, Math.min(position, limit - MARGIN));
    this.#x -= overshoot(this.#x + x * this.#scale, width);
    this.#y -= overshoot(this.#y + y * this.#scale, height);
    this.#place();
  }

  #zoom(factor, x = this.size.width / 2, y = this.size.height / 2) {
    const scale = Math.max(MIN_SCALE, Math.min(MAX_SCALE, this.#scale * factor));
    this.#x = x - ((x - this.#x) * scale) / this.#scale;
    this.#y = y - ((y - this.#y) * scale) / this.#scale;
    this.#scale = scale;
    this.#place();
  }

  // The plain wheel pans while there is more of the scene in its direction, and otherwise scrolls the page.
  #wheel(event) {
    const view = this.#canvas.getBoundingClientRect();
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      this.#zoom(Math.exp(-event.deltaY / 250), event.clientX - view.left, event.clientY - view.top);
      return;
    }
    const scene = this.scene.getBoundingClientRect();
    const right = (event.deltaX < 0 ? scene.left < view.left : scene.right > view.right) ? event.deltaX : 0;
    const down = (event.deltaY < 0 ? scene.top < view.top : scene.bottom > view.bottom) ? event.deltaY : 0;
    if (right === 0 && down === 0) return;
    event.preventDefault();
    this.pan(-right / this.#scale, -down / this.#scale);
  }

  // The pointer is captured only once it has moved, so that a click still reaches the shape under it.
  #drag(start) {
    if (start.button !== 0) return;
    const from = { x: this.#x, y: this.#y };
    const drag = new AbortController();
    const move = (event) => {
      const right = event.clientX - start.clientX;
      const down = event.clientY - start.clientY;
      if (Math.hypot(right, down) > DRAG_PIXELS) this.#canvas.setPointerCapture(start.pointerId);
      if (!this.#canvas.hasPointerCapture(start.pointerId)) return;
      this.#x = from.x + right;
      this.#y = from.y + down;
      this.#place();
    };
    addEventListener('pointermove', move, { signal: drag.signal });
    for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => drag.abort(), { signal: drag.signal });
  }

  #place() {
    this.scene.setAttribute('transform', `translate(${this.#x} ${this.#y}) scale(${this.#scale})`);
  }
}
