// Builds elements. Children that are strings become text nodes, so nothing that a user typed is ever read as markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export function button(text, label, action) {
  const element = html('button', { class: 'button small', 'aria-label': label, title: label }, text);
  element.addEventListener('click', action);
  return element;
}

/** Lets a drawn shape be pressed with the pointer or the keyboard. */
export function pressable(element, label, action) {
  fill(element, { role: 'button', tabindex: 0, 'aria-label': label }, []);
  element.addEventListener('click', action);
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    action();
  });
  return element;
}

const ruler = document.createElement('canvas').getContext('2d');
ruler.font = '600 12px system-ui, sans-serif';

export const textWidth = (text) => ruler.measureText(text).width;

/** Cuts text, with an ellipsis, to a width in pixels. */
export function shorten(text, width) {
  if (textWidth(text) <= width) return text;
  const characters = [...text].slice(0, width / 3);
  while (characters.length > 1 && textWidth(`${characters.join('')}…`) > width) characters.pop();
  return `${characters.join('')}…`;
}

/** The server may set a property before the element is defined, and it then hides the setter. */
export function adoptProperty(element, name) {
  if (!Object.hasOwn(element, name)) return;
  const value = element[name];
  delete element[name];
  element[name] = value;
}
