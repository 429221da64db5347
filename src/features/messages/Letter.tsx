import type { ReactNode } from 'react';
import { letterHtml } from '@/domain/messages/letter';
import { merge, type MergeValues, type Template } from '@/domain/messages/template';
import { useBrand } from '@/records/messages/useBrand';
import styles from './Messages.module.css';

/** The mail as it will look, with sample values in its fields. */
export function Letter({ words, samples }: { words: Template; samples: MergeValues }): ReactNode {
  const brand = useBrand();
  const { subject, text } = merge(words, samples);
  return (
    <figure className={styles.letter} aria-label="Preview">
      <figcaption dir="auto">{subject}</figcaption>
      {brand && <div dangerouslySetInnerHTML={{ __html: letterHtml(text, brand, []) }} />}
    </figure>
  );
}
