import DownOutlined from '@ant-design/icons/DownOutlined';
import QuestionCircleOutlined from '@ant-design/icons/QuestionCircleOutlined';
import SettingOutlined from '@ant-design/icons/SettingOutlined';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { type Section, sectionsFor } from '@/app/navigation';
import { showShortcuts } from '@/app/shortcuts/ShortcutSheet';
import { useAppSelector } from '@/store/hooks';
import { selectAccount, selectAgency } from '@/store/selectors';
import { Wordmark } from '@/ui/brand/Brand';
import styles from './Sidebar.module.css';

function Links({ title, folds, links, children }: Section & { children: ReactNode }): ReactNode {
  const [current] = useLocation();
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = !folds || (chosen ?? links.some(({ path }) => path === current));
  function toggle(event: MouseEvent): void {
    // On a phone, any other click closes the menu.
    event.stopPropagation();
    setChosen(!isOpen);
  }
  return (
    <div className={styles.section} role="group" aria-label={title} data-folds={folds}>
      {folds ? (
        <button type="button" aria-expanded={isOpen} onClick={toggle}>
          <SettingOutlined aria-hidden />
          {title}
          <DownOutlined aria-hidden className={styles.arrow} />
        </button>
      ) : (
        title && <span className={styles.title}>{title}</span>
      )}
      {isOpen &&
        links.map(({ path, label, Icon }) => (
          <Link key={path} href={path} aria-current={path === current ? 'page' : undefined}>
            <Icon aria-hidden />
            {label}
          </Link>
        ))}
      {children}
    </div>
  );
}

export function Sidebar(): ReactNode {
  const sections = sectionsFor(useAppSelector(selectAccount), useAppSelector(selectAgency)?.sample);
  return (
    <nav className={styles.sidebar} aria-label="Main">
      <div className={styles.brand}>
        <Wordmark />
      </div>
      {sections.map((section) => (
        <Links key={section.title ?? ''} {...section}>
          {section === sections.at(-1) && (
            <button type="button" aria-keyshortcuts="?" onClick={showShortcuts}>
              <QuestionCircleOutlined aria-hidden />
              Shortcuts
            </button>
          )}
        </Links>
      ))}
    </nav>
  );
}
