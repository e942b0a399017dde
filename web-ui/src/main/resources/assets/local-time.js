import { language } from './words.js';

const LOCALE = language === 'en' ? 'en-GB' : language;
const SHORT = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
const FULL = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'full', timeStyle: 'long' });

/** Shows its datetime attribute in the browser's time zone. */
class LocalTime extends HTMLElement {
  static observedAttributes = ['datetime'];

  constructor() {
    super();
    this.attachShadow({ mode: 'open' });
  }

  attributeChangedCallback(name, before, instant) {
    this.shadowRoot.textContent = SHORT.format(new Date(instant));
    this.title = FULL.format(new Date(instant));
  }
}

customElements.define('polymine-time', LocalTime);
