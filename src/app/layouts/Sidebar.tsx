import QuestionCircleOutlined from '@ant-design/icons/QuestionCircleOutlined';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { sectionsFor } from '@/app/navigation';
import { showShortcuts } from '@/app/shortcuts/ShortcutSheet';
import { useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { Wordmark } from '@/ui/brand/Brand';
import styles from './Sidebar.module.css';

export function Sidebar(): ReactNode {
  const [current] = useLocation();
  const sections = sectionsFor(useAppSelector(selectAccount));
  return (
    <nav className={styles.sidebar} aria-label="Main">
      <div className={styles.brand}>
        <Wordmark />
      </div>
      {sections.map(({ title, links }, place) => (
        <div key={title ?? ''} className={styles.section} role="group" aria-label={title}>
          {title && <span className={styles.title}>{title}</span>}
          {links.map(({ path, label, Icon, covers }) => (
            <Link
              key={path}
              href={path}
              aria-current={path === current || (covers && current.startsWith(covers)) ? 'page' : undefined}
            >
              <Icon aria-hidden />
              {label}
            </Link>
          ))}
          {place === sections.length - 1 && (
            <button type="button" aria-keyshortcuts="?" onClick={showShortcuts}>
              <QuestionCircleOutlined aria-hidden />
              Shortcuts
            </button>
          )}
        </div>
      ))}
    </nav>
  );
}
