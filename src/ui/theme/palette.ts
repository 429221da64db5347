import { createContext, use } from 'react';

/** What a colour means. Set `data-tone` on an element and its CSS can use `var(--tone)`. */
export type Tone = 'neutral' | 'accent' | 'good' | 'match' | 'info' | 'warning' | 'danger';

/** The theme's CSS variables as plain values, for what cannot read CSS: antd's algorithms and canvases. */
export interface Palette extends Record<Tone, string> {
  dark: boolean;
  onAccent: string;
  canvas: string;
  surface: string;
  raised: string;
  text: string;
  font: string;
  controlHeight: number;
  motion: boolean;
}

export function readPalette(root: HTMLElement): Palette {
  const style = getComputedStyle(root);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    dark: root.dataset.mode === 'dark',
    accent: read('accent'),
    onAccent: read('on-accent'),
    canvas: read('canvas'),
    surface: read('surface'),
    raised: read('raised'),
    text: read('text'),
    neutral: read('text-soft'),
    good: read('good'),
    match: read('match'),
    info: read('info'),
    warning: read('warning'),
    danger: read('danger'),
    font: read('font'),
    controlHeight: parseInt(read('control-height'), 10),
    motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  };
}

/** Themes write their colours as `#rrggbb`, so opacity is two more digits. */
export const translucent = (colour: string, opacity: number): string =>
  colour +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');

export const PaletteContext = createContext<Palette | null>(null);

export function usePalette(): Palette {
  const palette = use(PaletteContext);
  if (!palette) throw new Error('usePalette needs a ThemeProvider above it.');
  return palette;
}
