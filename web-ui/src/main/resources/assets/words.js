// The scripts' side of Words.java. The server makes translations.js from the bundle of the page's language.
import translations from './translations.js';

export const language = document.documentElement.lang || 'en';

/** {0}, {1} and so on stand for the values, which are never translated. */
export function tr(english, ...values) {
  const text = Object.hasOwn(translations, english) ? translations[english] : english.replace(/\|[a-z]+$/, '');
  return text.replace(/\{(\d)}/g, (place, index) => values[index] ?? place);
}

/** The count is {0}, and the values follow it. */
export const plural = (count, one, many, ...values) =>
  tr(count === 1 && language === 'en' ? one : many, count.toLocaleString('en-US'), ...values);

/** Two texts as a range, or one where they are the same. */
export const span = (least, most) => (least === most ? least : tr('{0} to {1}', least, most));
