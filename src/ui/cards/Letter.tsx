import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { USUAL_COLOUR } from '@/domain/messages/letter';
import type { Brand } from '@/domain/messages/message';
import { AntdProvider } from '@/ui/theme/AntdProvider';
import { PaletteContext, usePalette } from '@/ui/theme/palette';
import styles from './Letter.module.css';

/** Black or white, whichever reads better on a `#rrggbb`, by the luminance of WCAG. */
function inkOn(colour: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce(
    (sum, share, index) =>
      sum + share * ((parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255 + 0.055) / 1.055) ** 2.4,
    0,
  );
  return luminance > 0.179 ? '#000000' : '#ffffff';
}

/** A page on the agency's own paper, as its mails are. */
export function Letter({
  brand,
  title,
  children,
}: {
  brand: Brand;
  title: string;
  children: ReactNode;
}): ReactNode {
  const accent = brand.colour || USUAL_COLOUR;
  const usual = usePalette();
  const palette = useMemo(
    () => ({ ...usual, accent, onAccent: inkOn(accent), controlHeight: 44 }),
    [usual, accent],
  );
  return (
    <PaletteContext value={palette}>
      <AntdProvider>
        <div className={styles.desk} style={{ '--brand': accent } as CSSProperties}>
          <div className={styles.letter}>
            <header>
              {brand.logo && <img src={brand.logo} alt="" />}
              <p>{brand.name}</p>
            </header>
            <h1>{title}</h1>
            {children}
          </div>
        </div>
      </AntdProvider>
    </PaletteContext>
  );
}
