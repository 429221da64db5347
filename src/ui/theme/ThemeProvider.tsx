import '@fontsource-variable/inter/wght.css';
import './tokens.css';
import './base.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Z_INDEX } from './layers';
import { type Palette, PaletteContext, readPalette } from './palette';
import { loadTheme, themeNamed } from './themes';

interface Props {
  theme: string;
  dark: boolean;
  children: ReactNode;
}

export function ThemeProvider({ theme: name, dark, children }: Props): ReactNode {
  const [palette, setPalette] = useState<Palette | null>(null);

  useEffect(() => {
    let wanted = true;
    const theme = themeNamed(name);
    void loadTheme(theme).then((loaded) => {
      if (!wanted) return;
      const root = document.documentElement;
      if (loaded) root.dataset.theme = theme.name;
      root.dataset.mode = dark ? 'dark' : 'light';
      for (const [layer, z] of Object.entries(Z_INDEX)) root.style.setProperty(`--z-${layer}`, String(z));
      // An installed app's title bar takes this colour.
      const canvas = getComputedStyle(root).getPropertyValue('--canvas');
      document.querySelector('meta[name=theme-color]')?.setAttribute('content', canvas);
      setPalette(readPalette(root));
    });
    return () => {
      wanted = false;
    };
  }, [name, dark]);

  return palette && <PaletteContext value={palette}>{children}</PaletteContext>;
}
