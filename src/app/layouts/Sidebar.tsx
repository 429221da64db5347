import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { NAVIGATION } from '@/app/navigation';
import { ROUTES } from '@/app/routes';
import { mayOpen } from '@/app/routing/route';
import { useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { Wordmark } from '@/ui/brand/Brand';
import styles from './Sidebar.module.css';

export function Sidebar(): ReactNode {
  const [current] = useLocation();
  const account = useAppSelector(selectAccount);
  const sections = NAVIGATION.map(({ title, links }) => ({
    title,
    links: links.filter((link) => mayOpen({ ...ROUTES[link.path], ...link }, account)),
  })).filter(({ links }) => links.length > 0);
  return (
    <nav className={styles.sidebar} aria-label="Main">
      <div className={styles.brand}>
        <Wordmark />
      </div>
      {sections.map(({ title, links }) => (
        <div key={title ?? ''} className={styles.section} role="group" aria-label={title}>
          {title && <span className={styles.title}>{title}</span>}
          {links.map(({ path, label, Icon }) => (
            <Link key={path} href={path} aria-current={path === current ? 'page' : undefined}>
              <Icon aria-hidden />
              {label}
            </Link>
          ))}
        </div>
      ))}
    </nav>
  );
}
