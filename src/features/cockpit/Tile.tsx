import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { STAFF } from '@/domain/account';
import { type GroupSize, SMALLEST_GROUP } from '@/domain/cockpit/figures';
import { useAppSelector, useMay } from '@/store/hooks';
import { selectIsReplaying } from '@/store/selectors';
import { formatNumber } from '@/ui/numbers';
import type { Tone } from '@/ui/theme/palette';
import styles from './Tile.module.css';

export function Tile(props: { title: string; aside?: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.tile} aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        <p>{props.aside}</p>
      </header>
      {props.children}
    </section>
  );
}

export const Remark = ({ children }: { children: ReactNode }): ReactNode => (
  <p className={styles.remark}>{children}</p>
);

interface OpensProps {
  /** None when no list holds just what the figure counts. */
  href: string | undefined;
  className?: string;
  tone?: Tone;
  children: ReactNode;
}

/** For staff, a figure opens the list behind it. A display has nowhere to go, and a list has no past to replay. */
export function Opens({ href, className, tone, children }: OpensProps): ReactNode {
  const shared = { className, children, 'data-tone': tone };
  const isReplaying = useAppSelector(selectIsReplaying);
  return useMay(STAFF) && href && !isReplaying ? <Link href={href} {...shared} /> : <div {...shared} />;
}

export const formatGroup = (size: GroupSize): string =>
  size === null ? `<${SMALLEST_GROUP}` : formatNumber(size);

/** A share of a whole as a bar, in the tone of its surroundings. */
export const Meter = ({ share }: { share: number }): ReactNode => (
  <span className={styles.meter} aria-hidden>
    <span style={{ width: `${Math.min(share, 1) * 100}%` }} data-empty={share === 0 || undefined} />
  </span>
);
