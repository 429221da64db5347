import type { ReactNode } from 'react';
import styles from './ThemePicker.module.css';
import { loadTheme, themeNamed, THEMES } from './themes';

interface Look {
  theme: string;
  darkTheme: boolean;
}

/** Call it when a picker comes into sight: each swatch takes its colours from its own theme's stylesheet. */
export const loadSwatches = (): void => THEMES.forEach((theme) => void loadTheme(theme));

export function ThemePicker({ look, onChange }: { look: Look; onChange: (look: Look) => void }): ReactNode {
  const { theme, darkTheme } = look;
  return (
    <div className={styles.picker}>
      <div className={styles.themes} role="group" aria-label="Theme">
        {THEMES.map(({ name, label, dark }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === themeNamed(theme).name}
            onClick={() => onChange({ theme: name, darkTheme: dark })}
          >
            <span className={styles.swatch} data-theme={name} data-mode={dark ? 'dark' : 'light'} />
            {label}
          </button>
        ))}
      </div>
      <label className={styles.mode}>
        Dark mode
        <input
          type="checkbox"
          role="switch"
          className={styles.toggle}
          checked={darkTheme}
          onChange={({ target }) => onChange({ theme, darkTheme: target.checked })}
        />
      </label>
    </div>
  );
}
