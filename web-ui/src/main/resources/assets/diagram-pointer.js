import { follow, under } from './diagram-drag.js';
import { curve, inlet, outlet } from './diagram-scene.js';

const GRID = 10;

export const snap = (value) => Math.round(value / GRID) * GRID;

/** What a press on the diagram does. One on the bare canvas goes on to the viewport, which pans. */
export function press(diagram, event) {
  if (event.button !== 0 || !event.target.closest('svg')) return;
  const name = event.target.closest('[data-step]')?.dataset.step;
  const port = event.target.closest('.port');
  const wire = diagram.scene.wires.find(({ element }) => element.contains(event.target));
  if (name === undefined && !wire && !event.shiftKey) {
    follow(event, { click: () => diagram.choose([]) });
    return;
  }
  event.stopPropagation();
  if (wire) diagram.chooseWire(wire);
  else if (name === undefined) enclose(diagram, event);
  else if (!port) carry(diagram, event, name);
  else if (port.classList.contains('out')) wireFrom(diagram, event, name, null);
  else pullAt(diagram, event, name, port.dataset.port);
}

function carry(diagram, start, name) {
  const adding = start.shiftKey || start.ctrlKey || start.metaKey;
  if (adding) return diagram.toggle(name);
  if (!diagram.chosen.has(name)) diagram.choose([name]);
  const origin = diagram.pointAt(start);
  const homes = [...diagram.chosen].map((each) => ({ ...diagram.scene.steps.get(each) }));
  const shift = (right, down) => diagram.shift(homes.map((home) => ({ name: home.name, x: home.x + right, y: home.y + down })));
  follow(start, {
    move: (event) => {
      const point = diagram.pointAt(event);
      shift(snap(point.x - origin.x), snap(point.y - origin.y));
    },
    drop: () => diagram.settle(),
    click: () => diagram.choose([name]),
    cancel: () => diagram.forgetShift(homes),
  });
}

/** An input that has a wire gives it up; one that has none seeks an output. */
function pullAt(diagram, start, name, port) {
  const held = diagram.scene.wires.findLast((wire) => wire.to === name && wire.port === port);
  if (held) return wireFrom(diagram, start, held.from, held);
  const end = inlet(diagram.scene.steps.get(name), port);
  sketch(diagram, start, (point) => curve(point, end), (event) => {
    const from = under(event, '[data-step]')?.dataset.step;
    if (from !== undefined && from !== name) diagram.send('connect', { steps: [from], target: name, port });
  });
}

function wireFrom(diagram, start, from, held) {
  const source = diagram.scene.steps.get(from);
  diagram.scene.invite(source);
  sketch(diagram, start, (point) => curve(outlet(source), point), (event) => {
    const target = under(event, '[data-step]')?.dataset.step;
    const port = under(event, '.in')?.dataset.port;
    if (target !== undefined && target !== from) diagram.send('connect', { steps: [from], target, port, wire: held });
    else if (held) diagram.send('delete', { steps: [], wire: held });
  });
}

function enclose(diagram, start) {
  const corner = diagram.pointAt(start);
  const between = (value, one, other) => (value - one) * (value - other) <= 0;
  sketch(diagram, start, ({ x, y }) => `M${corner.x} ${corner.y}H${x}V${y}H${corner.x}z`, (event) => {
    const { x, y } = diagram.pointAt(event);
    const inside = [...diagram.scene.steps.values()].filter((step) => between(step.x, corner.x, x) && between(step.y, corner.y, y));
    diagram.choose(inside.map((step) => step.name));
  });
}

function sketch(diagram, start, line, drop) {
  const erase = () => {
    diagram.scene.sketch.removeAttribute('d');
    diagram.scene.invite(null);
  };
  follow(start, {
    move: (event) => diagram.scene.sketch.setAttribute('d', line(diagram.pointAt(event))),
    drop: (event) => {
      erase();
      drop(event);
    },
    click: erase,
    cancel: erase,
  });
}
