import { under } from './diagram-drag.js';
import { canvasKey, pageKey } from './diagram-keys.js';
import { Palette } from './diagram-palette.js';
import { press, snap } from './diagram-pointer.js';
import { HALF, Scene } from './diagram-scene.js';
import { adoptProperty, html } from './dom.js';
import { Viewport } from './viewport.js';
import { tr } from './words.js';

const READABLE_SCALE = 0.6;
const SETTLE_MILLIS = 400;

/** A task's steps, beside a palette. The server holds the document: this draws it, and sends commands that change it. */
class Diagram extends HTMLElement {
  #viewport;
  #prompt = html('p', { class: 'canvas-prompt', role: 'status' });
  #fitted = false;
  #listening;
  #settling;
  #turn = 0;
  /** What the server has set and is not shown yet. It may come in any order, and before the element is defined. */
  #given = {};
  /** Places that the server has not been told of yet. */
  #shifted = new Map();
  palette = new Palette(this);
  scene;
  chosen = new Set();
  wire = null;
  /** The step from which a wire is being led by the keyboard. */
  source = null;

  connectedCallback() {
    for (const name of ['entries', 'drawing', 'marks', 'attention']) adoptProperty(this, name);
    // The server clears an element's children when it first binds it.
    queueMicrotask(() => this.#build());
  }

  disconnectedCallback() {
    this.#listening?.abort();
  }

  #build() {
    this.#viewport = new Viewport(tr('Diagram'));
    this.scene = new Scene(this.#viewport.scene);
    const canvas = this.#viewport.element;
    canvas.tabIndex = -1;
    canvas.append(this.#prompt);
    this.replaceChildren(this.palette.element, canvas);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    canvas.addEventListener('pointerdown', (event) => press(this, event), { capture: true });
    canvas.addEventListener('keydown', (event) => canvasKey(this, event) && event.preventDefault());
    addEventListener('keydown', (event) => pageKey(this, event) && event.preventDefault(), { signal, capture: true });
    // A press on Save or Undo must find the steps where the keyboard has just put them.
    canvas.addEventListener('focusout', () => this.#settling && this.settle());
    this.#show();
  }

  set entries(json) {
    this.#take('entries', json);
  }

  set drawing(json) {
    this.#take('drawing', json);
  }

  set marks(json) {
    this.#take('marks', json);
  }

  set attention(json) {
    this.#take('attention', json);
  }

  #take(name, json) {
    this.#given[name] = JSON.parse(json);
    queueMicrotask(() => this.scene && this.#show());
  }

  #show() {
    const { entries, drawing, marks, attention } = this.#given;
    this.#given = {};
    if (entries) this.palette.show(entries);
    if (drawing) this.#draw(drawing);
    if (marks) this.scene.mark(marks);
    if (attention?.turn === this.#turn) this.#attend(attention);
  }

  #draw({ steps, wires }) {
    const hadFocus = this.#viewport.element.contains(document.activeElement);
    this.scene.draw(steps.map((step) => ({ ...step, ...this.#shifted.get(step.name) })), wires);
    this.chosen = new Set([...this.chosen].filter((name) => this.scene.steps.has(name)));
    this.wire = null;
    this.scene.highlight(this.chosen, null);
    this.beginWire(null);
    if (!this.#fitted && steps.length > 0) this.#viewport.fit(READABLE_SCALE);
    this.#fitted = true;
    if (hadFocus && !this.contains(document.activeElement)) this.#viewport.element.focus();
  }

  #attend({ steps, focus, fit }) {
    this.chosen = new Set(steps);
    this.scene.highlight(this.chosen, null);
    if (fit) this.#viewport.fit(READABLE_SCALE);
    if (focus) this.focus();
    else if (steps.length > 0) this.reveal(steps.at(-1));
  }

  send(type, details = {}) {
    if (type !== 'move' && this.#settling) this.settle();
    // A field that is being typed into tells of its text as it is left, which must be before its form goes.
    const field = document.activeElement?.closest('.studio-panel input');
    field?.blur();
    if (['save', 'run', 'run_up_to'].includes(type)) field?.focus();
    const { wire } = details;
    const command = { type, turn: this.#turn, steps: [...this.chosen], ...details, wire: wire && { from: wire.from, to: wire.to, port: wire.port } };
    this.dispatchEvent(new CustomEvent('diagram-command', { detail: JSON.stringify(command) }));
  }

  choose(names) {
    this.chosen = new Set(names);
    this.wire = null;
    this.scene.highlight(this.chosen, null);
    this.#turn++;
    this.send('choose');
  }

  toggle(name) {
    this.choose(this.chosen.has(name) ? [...this.chosen].filter((other) => other !== name) : [...this.chosen, name]);
  }

  chooseWire(wire) {
    this.choose([]);
    this.wire = wire;
    this.scene.highlight(this.chosen, wire);
  }

  focus(name = [...this.chosen].at(-1)) {
    (this.scene.element(name) ?? this.#viewport.element).focus({ preventScroll: true });
    this.reveal(name);
  }

  reveal(name) {
    const step = this.scene.steps.get(name);
    if (step) for (const side of [1, -1]) this.#viewport.reveal(step.x + side * 2 * HALF, step.y + side * 2 * HALF);
  }

  beginWire(name) {
    this.source = this.scene.steps.get(name) ?? null;
    this.scene.invite(this.source);
    const idle = this.scene.steps.size === 0 ? tr('Drag a table here from the palette, and then a method onto the table.') : '';
    this.#prompt.textContent = this.source ? tr('Go to the step that is to take this output, and press Enter.') : idle;
    this.#prompt.classList.toggle('alone', this.scene.steps.size === 0);
  }

  endWire(target) {
    this.send('connect', { steps: [this.source.name], target });
    this.beginWire(null);
  }

  pointAt({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#viewport.scene.getScreenCTM().inverse());
  }

  shift(places) {
    for (const { name, x, y } of places.filter((place) => this.scene.steps.has(place.name))) {
      this.#shifted.set(name, { x, y });
      Object.assign(this.scene.steps.get(name), { x, y });
    }
    this.scene.place();
  }

  forgetShift(homes) {
    this.shift(homes);
    this.#shifted.clear();
  }

  settleSoon() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.settle(), SETTLE_MILLIS);
  }

  settle() {
    this.#settling = clearTimeout(this.#settling);
    if (this.#shifted.size > 0) this.send('move', { places: Object.fromEntries(this.#shifted) });
    this.#shifted.clear();
  }

  /** Lights the step or wire that an entry of the palette would be attached to. */
  hover(event) {
    this.querySelector('.aimed')?.classList.remove('aimed');
    if (event) under(event, '[data-step], .link')?.classList.add('aimed');
  }

  add({ id }) {
    this.send('add', { entry: id, target: [...this.chosen].at(-1) });
  }

  drop({ id }, event) {
    if (under(event, '.viewport') !== this.#viewport.element) return;
    const { x, y } = this.pointAt(event);
    const target = under(event, '[data-step]')?.dataset.step;
    const wire = this.scene.wires.find(({ element }) => element === under(event, '.link'));
    this.send('add', { entry: id, target, wire, at: target === undefined ? { x: snap(x), y: snap(y) } : null });
  }
}

customElements.define('polymine-diagram', Diagram);
