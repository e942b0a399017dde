const DRAG_PIXELS = 4;

/** Follows a press. It ends in `drop` once the pointer has moved, and otherwise in `click`. Escape calls it off. */
export function follow(start, { move, drop, click, cancel }) {
  const listening = new AbortController();
  const on = (type, action) => addEventListener(type, action, { signal: listening.signal, capture: true });
  let moved = false;
  const callOff = () => {
    listening.abort();
    cancel?.();
  };
  on('pointermove', (event) => {
    moved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_PIXELS;
    if (moved) move?.(event);
  });
  on('pointerup', (event) => {
    listening.abort();
    (moved ? drop : click)?.(event);
  });
  on('pointercancel', callOff);
  on('keydown', (event) => event.key === 'Escape' && callOff());
}

/** What is under the pointer. An event's own target is, for a finger, where the press began. */
export const under = (event, selector) => document.elementFromPoint(event.clientX, event.clientY)?.closest(selector) ?? null;
