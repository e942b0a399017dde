const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGE = 20;
const WITH_CONTROL = { c: 'copy', x: 'cut', v: 'paste', d: 'duplicate' };

/** The keys of the whole page. In a field, undoing is the field's own business. Says whether the key was one of them. */
export function pageKey(diagram, event) {
  const typing = event.target.closest('input, textarea');
  const key = event.key?.toLowerCase();
  if (document.querySelector('vaadin-dialog-overlay[opened], vaadin-confirm-dialog-overlay[opened]')) return false;
  if (!event.ctrlKey && !event.metaKey) {
    if (key === '/' && !typing) diagram.palette.focus();
    else if (key === 'escape' && event.target.closest('.studio-panel, .palette') && !event.target.closest('[opened]')) diagram.focus();
    else return false;
  } else if (key === 's') diagram.send('save');
  else if (key === 'enter') diagram.send(event.shiftKey ? 'run_up_to' : 'run');
  else if (key === 'z' && !typing) diagram.send(event.shiftKey ? 'redo' : 'undo');
  else if (key === 'y' && !typing) diagram.send('redo');
  else return false;
  return true;
}

/** The keys of the canvas. Says whether the key was one of them. */
export function canvasKey(diagram, event) {
  const here = event.target.dataset.step;
  const control = event.ctrlKey || event.metaKey;
  const key = event.key.toLowerCase();
  if (event.altKey || event.target.closest('button')) return false;
  if (ARROWS[event.key]) arrow(diagram, here, ARROWS[event.key], event.shiftKey, control);
  else if (control && key === 'a') diagram.choose([...diagram.scene.steps.keys()]);
  else if (control && WITH_CONTROL[key]) diagram.send(WITH_CONTROL[key]);
  else if (control) return false;
  else if (key === 'delete' || key === 'backspace') diagram.send('delete', { wire: diagram.wire });
  else if (key === 'l') diagram.send('arrange');
  else if (key === 'escape') diagram.source ? diagram.beginWire(null) : diagram.choose([]);
  else if (here === undefined) return false;
  else if (key === 'c') diagram.beginWire(here);
  else if (key === ' ') diagram.toggle(here);
  else if (key === 'enter') diagram.source ? diagram.endWire(here) : diagram.send('open', { steps: [here] });
  else return false;
  return true;
}

function arrow(diagram, here, [right, down], moving, focusOnly) {
  if (moving) {
    const steps = [...diagram.chosen].map((name) => diagram.scene.steps.get(name));
    diagram.shift(steps.map(({ name, x, y }) => ({ name, x: x + right * NUDGE, y: y + down * NUDGE })));
    diagram.settleSoon();
    if (here !== undefined) diagram.reveal(here);
    return;
  }
  const next = here === undefined ? diagram.scene.steps.keys().next().value : diagram.scene.neighbour(here, [right, down]);
  if (next === undefined) return;
  if (!focusOnly && !diagram.source) diagram.choose([next]);
  diagram.focus(next);
}
