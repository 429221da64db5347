import DownOutlined from '@ant-design/icons/DownOutlined';
import { type ReactNode, useId, useState } from 'react';
import { Link } from 'wouter';
import styles from './SideContents.module.css';

export interface Entry {
  label: string;
  href: string;
  current?: boolean;
  /** Indented under the entry before it. */
  minor?: boolean;
}

interface Props {
  label: string;
  groups: readonly { title: string; entries: readonly Entry[] }[];
  /** Above the contents, such as a search box. */
  top?: ReactNode;
  children: ReactNode;
}

/** A set of pages with its contents beside it. Where there is no room, they fold into one button. */
export function SideContents({ label, groups, top, children }: Props): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const id = useId();
  return (
    <div className={styles.frame}>
      <div className={styles.side}>
        {top}
        <button
          type="button"
          className={styles.fold}
          aria-expanded={unfolded}
          aria-controls={id}
          onClick={() => setUnfolded(!unfolded)}
        >
          Contents
          <DownOutlined aria-hidden />
        </button>
        <nav id={id} className={styles.contents} aria-label={label} onClick={() => setUnfolded(false)}>
          {groups.map(({ title, entries }) => (
            <div key={title} role="group" aria-label={title}>
              <span>{title}</span>
              {entries.map(({ label: words, href, current, minor }) => (
                <Link key={href} href={href} aria-current={current ? 'page' : undefined} data-minor={minor}>
                  {words}
                </Link>
              ))}
            </div>
          ))}
        </nav>
      </div>
      <div className={styles.page}>{children}</div>
    </div>
  );
}
