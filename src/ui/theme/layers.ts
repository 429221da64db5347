/** Also CSS variables: `var(--z-overlay)`. */
export const Z_INDEX = { modal: 1100, overlay: 1000, menu: 1000, tooltip: 1100 } as const;
