import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { USUAL_COLOUR } from '@/domain/messages/letter';
import { useBrand } from '@/records/messages/useBrand';
import { AntdProvider } from '@/ui/theme/AntdProvider';
import { PaletteContext, usePalette } from '@/ui/theme/palette';
import { readable } from '@/ui/theme/readable';
import styles from './GuestPage.module.css';

/** The frame of a page for someone with no account, who knows the agency's name and not ours. */
export function GuestPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const brand = useBrand();
  const colour = brand?.colour || USUAL_COLOUR;
  const theme = usePalette();
  const palette = useMemo(() => ({ ...theme, accent: readable(colour) }), [theme, colour]);
  return (
    <PaletteContext value={palette}>
      <AntdProvider>
        <div
          className={styles.page}
          style={{ '--brand': colour, '--accent': palette.accent } as CSSProperties}
        >
          <title>{brand?.name || title}</title>
          <header className={styles.letterhead}>
            {brand?.logo && <img src={brand.logo} alt="" />}
            <bdi>{brand?.name}</bdi>
          </header>
          {title && <h1>{title}</h1>}
          {children}
        </div>
      </AntdProvider>
    </PaletteContext>
  );
}
