import { type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import { useIsDisplay, useIsPreview } from '@/features/cockpit/audience';
import { useBox } from '@/features/cockpit/useBox';
import { useAppSelector } from '@/store/hooks';
import { selectIsReplaying } from '@/store/selectors';
import type { Tone } from '@/ui/theme/palette';
import styles from './Panel.module.css';

interface PanelProps {
  title: string;
  aside?: string;
  /** Its type keeps its size, however much room it has. */
  steady?: boolean;
  children: ReactNode;
}

/** The frame of a large tile. */
export function Panel({ title, aside, steady, children }: PanelProps): ReactNode {
  const box = useRef<HTMLElement>(null);
  useBox(box);
  return (
    <section ref={box} className={styles.panel} aria-label={title}>
      <div className={styles.content} data-steady={steady}>
        <header>
          <h2>{title}</h2>
          <p>{aside}</p>
        </header>
        {children}
      </div>
    </section>
  );
}

export const Remark = ({ children }: { children: ReactNode }): ReactNode => (
  <p className={styles.remark}>{children}</p>
);

/** What stands in for figures that come from the server, while there are none to show. */
export function useAbsence(isLoaded: boolean): string | undefined {
  const isReplaying = useAppSelector(selectIsReplaying);
  const isOffline = useAppSelector((state) => state.connection.state === 'reconnecting');
  if (isReplaying) return 'This cannot be replayed.';
  if (isLoaded) return undefined;
  return isOffline ? 'This was never stored here.' : 'Loading…';
}

interface OpensProps {
  /** None when no list holds just what the figure counts. */
  href: string | undefined;
  className?: string;
  tone?: Tone;
  /** Shown under the pointer. */
  title?: string;
  children: ReactNode;
}

/** For staff, a figure opens the list behind it. A display has nowhere to go, and a list has no past to replay. */
export function Opens({ href, tone, ...rest }: OpensProps): ReactNode {
  const [isDisplay, isPreview, isReplaying] = [
    useIsDisplay(),
    useIsPreview(),
    useAppSelector(selectIsReplaying),
  ];
  return href && !isDisplay && !isPreview && !isReplaying ? (
    <Link href={href} data-tone={tone} {...rest} />
  ) : (
    <div data-tone={tone} {...rest} />
  );
}

/** A share of a whole as a bar, in the tone of its surroundings. */
export const Meter = ({ share }: { share: number }): ReactNode => (
  <span className={styles.meter} aria-hidden>
    <span
      style={{ width: `${Math.max(0, Math.min(share, 1)) * 100}%` }}
      data-empty={share <= 0 || undefined}
    />
  </span>
);
