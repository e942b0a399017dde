const PALETTE = ['#14a89a', '#f09a2b', '#6c7ff2', '#e5608f', '#8bb82d', '#38a9e4', '#a771d9', '#b98a5c'];

/** Past the palette, steps of the golden angle keep neighbours apart. */
export const colour = (index) => PALETTE[index] ?? `hsl(${Math.round(index * 137.5) % 360}, 55%, 55%)`;
