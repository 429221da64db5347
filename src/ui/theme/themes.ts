export interface Theme {
  /** Its folder in `public/themes`. `public/theme.js` lists these too. */
  name: string;
  label: string;
  /** The mode that choosing it starts in. Every theme has both. */
  dark: boolean;
}

const DEFAULT_THEME: Theme = { name: 'arya-orange', label: 'Amber', dark: true };

export const THEMES: readonly Theme[] = [
  DEFAULT_THEME,
  { name: 'vela-purple', label: 'Violet', dark: true },
  { name: 'saga-blue', label: 'Blue', dark: false },
  { name: 'saga-green', label: 'Green', dark: false },
];

export const themeNamed = (name: string): Theme =>
  THEMES.find((theme) => theme.name === name) ?? DEFAULT_THEME;

/** Resolves to whether the stylesheet is there. Its rules apply only under `data-theme`, so loading shows nothing. */
export function loadTheme({ name }: Theme): Promise<boolean> {
  const href = `/themes/${name}/theme.css`;
  if (document.querySelector<HTMLLinkElement>(`link[href="${href}"]`)?.sheet) return Promise.resolve(true);
  return new Promise((resolve) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    link.onload = () => resolve(true);
    link.onerror = () => {
      link.remove();
      resolve(false);
    };
    document.head.append(link);
  });
}
