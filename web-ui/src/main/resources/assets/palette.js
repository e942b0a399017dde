const PALETTE = ['#14a89a', '#f09a2b', '#6c7ff2', '#e5608f', '#8bb82d', '#38a9e4', '#a771d9', '#b98a5c'];

/** Past the palette, steps of the golden angle keep neighbours apart. Below it is grey. Colours.java has the same. */
export const colour = (index) => index < 0 ? '#8a95a1' : PALETTE[index] ?? `hsl(${Math.round(index * 137.5) % 360}, 55%, 55%)`;
