import { memo, type MouseEvent, type ReactNode } from 'react';
import { navigate } from '@/ui/navigation/navigate';
import styles from './Prose.module.css';

function followWithinApp(click: MouseEvent): void {
  const link = (click.target as Element).closest('a');
  const wantsNewTab = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  if (link?.origin !== location.origin || wantsNewTab) return;
  click.preventDefault();
  navigate(link.href);
}

/** Shows what the build rendered from the project's own Markdown. Never give it text that a user wrote. */
export const Prose = memo(function Prose({ html }: { html: string }): ReactNode {
  return (
    <div className={styles.prose} onClick={followWithinApp} dangerouslySetInnerHTML={{ __html: html }} />
  );
});
