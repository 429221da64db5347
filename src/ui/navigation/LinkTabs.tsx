import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import styles from './LinkTabs.module.css';

interface Props {
  label: string;
  tabs: readonly { label: string; href: string; current: boolean }[];
}

/** A choice that lives in the URL, such as a list's filter. */
export function LinkTabs({ label, tabs }: Props): ReactNode {
  const strip = useRef<HTMLElement>(null);
  const chosen = tabs.findIndex(({ current }) => current);
  // Not `scrollIntoView`, which would also move the page, and a drawer that is still sliding in.
  useEffect(() => {
    const [all, tab] = [strip.current, strip.current?.children[chosen]];
    if (!all || !(tab instanceof HTMLElement)) return;
    const start = tab.offsetLeft - (all.firstElementChild as HTMLElement).offsetLeft;
    all.scrollLeft = start - (all.clientWidth - tab.offsetWidth) / 2;
  }, [chosen]);
  return (
    <nav ref={strip} className={styles.tabs} aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.label} href={tab.href} aria-current={tab.current}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
