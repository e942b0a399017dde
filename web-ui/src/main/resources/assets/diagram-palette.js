import { follow } from './diagram-drag.js';
import { html, svg } from './dom.js';
import { tr } from './words.js';

const icon = (glyph) => html('span', { class: 'icon' }, svg('svg', {}, svg('use', { href: `assets/icons.svg#${glyph}` })));

/** What can be added to a diagram: dragged in, clicked, or found by typing and taken with Enter. */
export class Palette {
  #search = html('input', { type: 'search', autocomplete: 'off', 'aria-label': tr('Search the palette'), placeholder: tr('Search') });
  #list = html('div', { class: 'palette-list' });
  #nothing = html('p', { class: 'hint', hidden: '' }, tr('Nothing was found'));
  #entries = new Map();
  #diagram;
  element = html('section', { class: 'palette', 'aria-label': tr('Palette') }, this.#search, this.#list);

  /** `diagram` is told of an entry that hovers over it, is dropped on it, or is to be added with no place given. */
  constructor(diagram) {
    this.#diagram = diagram;
    this.#search.addEventListener('input', () => this.#filter());
    this.element.addEventListener('keydown', (event) => this.#key(event));
  }

  show(groups) {
    this.#entries.clear();
    const section = ({ title, entries }) =>
      html('div', { role: 'group', 'aria-label': title }, html('h3', {}, title), html('div', {}, ...entries.map((entry) => this.#button(entry, title))));
    this.#list.replaceChildren(...groups.map(section), this.#nothing);
    this.#filter();
  }

  focus() {
    this.#search.select();
    this.#search.focus();
  }

  #button(entry, group) {
    const button = html('button', { class: entry.tone, title: entry.help, tabindex: -1 }, icon(entry.glyph), html('span', {}, entry.title));
    const names = [entry.title, entry.subject].map((name) => name.toLowerCase());
    this.#entries.set(button, { entry, names, text: `${names.join(' ')} ${group} ${entry.help}`.toLowerCase() });
    button.addEventListener('pointerdown', (event) => event.button === 0 && this.#drag(event, button, entry));
    // A pointer's click is seen to by its drag.
    button.addEventListener('click', (event) => event.detail === 0 && this.#diagram.add(entry));
    return button;
  }

  #drag(start, button, entry) {
    const ghost = html('div', { class: `palette-ghost ${entry.tone}` }, icon(entry.glyph), entry.title);
    const end = () => {
      ghost.remove();
      this.#diagram.hover(null);
    };
    follow(start, {
      move: (event) => {
        Object.assign(ghost.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
        if (!ghost.isConnected) document.body.append(ghost);
        this.#diagram.hover(event);
      },
      drop: (event) => {
        end();
        this.#diagram.drop(entry, event);
      },
      click: () => this.#diagram.add(entry),
      cancel: end,
    });
  }

  /** Names are searched first, and the help only where no name fits. */
  #filter() {
    const words = this.#search.value.toLowerCase().split(/\s+/);
    const fits = (text) => words.every((word) => text.includes(word));
    const byName = [...this.#entries.values()].some(({ names }) => fits(names.join(' ')));
    for (const [button, { names, text }] of this.#entries) button.hidden = !fits(byName ? names.join(' ') : text);
    for (const group of this.#list.querySelectorAll('[role=group]')) group.hidden = !group.querySelector('button:not([hidden])');
    this.#nothing.hidden = this.#shown().length > 0;
  }

  #shown() {
    return [...this.#entries.keys()].filter((button) => !button.hidden);
  }

  #key(event) {
    const stops = [this.#search, ...this.#shown()];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + step]?.focus();
    } else if (event.key === 'Enter' && event.target === this.#search && !event.isComposing && stops.length > 1) {
      const typed = this.#search.value.trim().toLowerCase();
      const found = this.#shown().map((button) => this.#entries.get(button));
      this.#diagram.add((found.find(({ names }) => names.includes(typed)) ?? found[0]).entry);
      this.#search.value = '';
      this.#filter();
    }
  }
}
