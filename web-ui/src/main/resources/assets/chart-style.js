// What all charts have in common. A theme gives the value of a CSS variable.

import { html } from './dom.js';

export const figure = (value) => (value == null ? '' : Number(value).toLocaleString('en-US', { maximumSignificantDigits: 10 }));
export const moment = (millis) => new Date(millis).toISOString().replace('T', ' ').replace(/( 00:00:00)?\.000Z$/, '');

/** A tooltip of text nodes, since the library's own are HTML. */
export const textLines = (lines) => html('div', {}, ...lines.filter(Boolean).map((line) => html('div', {}, line)));

export const axisStyle = (theme) => ({
  axisLabel: { color: theme('--muted'), hideOverlap: true },
  axisLine: { lineStyle: { color: theme('--strong-line') } },
  splitLine: { lineStyle: { color: theme('--line') } },
  nameTextStyle: { color: theme('--text') },
});

export const frame = (theme, hasLegend, trigger, formatter) => ({
  animation: false,
  useUTC: true,
  textStyle: { fontFamily: 'system-ui, sans-serif' },
  grid: { left: 4, right: 12, top: hasLegend ? 36 : 10, bottom: 4 },
  legend: { show: hasLegend, type: 'scroll', top: 0, textStyle: { color: theme('--text') } },
  tooltip: {
    trigger,
    confine: true,
    backgroundColor: theme('--surface'),
    borderColor: theme('--strong-line'),
    textStyle: { color: theme('--text'), fontSize: 12 },
    formatter,
  },
});
