import type { ReactNode } from 'react';
import { workbenchLink } from '@/ui/navigation/links';
import { navigate } from '@/ui/navigation/navigate';
import { PersonPicker } from '@/ui/people/PersonPicker';
import styles from './Suggestions.module.css';

/** Opens the workbench of the customer who is chosen. */
export function CustomerPicker({ label }: { label: string }): ReactNode {
  return (
    <div className={styles.picker}>
      <PersonPicker
        aria-label={label}
        placeholder={label}
        value=""
        accepts={({ customer }) => customer !== null}
        onChange={(_, hit) => hit?.customer && navigate(workbenchLink(hit.customer.id))}
      />
    </div>
  );
}
