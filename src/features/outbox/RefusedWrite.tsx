import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { type Failure, fieldErrorsOf } from '@/domain/failure';
import { ID_PATTERN, newId } from '@/domain/ids';
import { capitalise } from '@/domain/text';
import { conflictsOf, type Values, type Write } from '@/domain/write';
import { useAppDispatch } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { PersonChip } from '@/ui/people/PersonChip';
import { Notice } from '@/ui/states/Notice';
import styles from './Outbox.module.css';
import { reworked } from './reworked';

const labelOf = (field: string): string =>
  capitalise(field.replace(/[+-]$/, '').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

function inWords(value: unknown): string {
  if (value instanceof Blob) return 'a photo';
  if (Array.isArray(value)) return value.map(inWords).filter(Boolean).join(', ');
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  return Object.entries(value)
    .map(([key, part]) => `${key}: ${inWords(part)}`)
    .join('; ');
}

const PEOPLE_FIELDS = ['profile', 'swiper', 'target', 'candidate'];

interface FieldProps {
  field: string;
  value: unknown;
  onChange(value: string): void;
}

function TypedValue({ field, value, onChange }: FieldProps): ReactNode {
  if (typeof value !== 'string') return <span>{inWords(value)}</span>;
  if (PEOPLE_FIELDS.includes(field) && ID_PATTERN.test(value)) return <PersonChip id={value} />;
  return (
    <textarea aria-label={labelOf(field)} value={value} onChange={({ target }) => onChange(target.value)} />
  );
}

/** A write that came back, with all its text, and the ways on: correct it, choose a side, or give it up. */
export function RefusedWrite({ write, refusal }: { write: Write; refusal: Failure }): ReactNode {
  const dispatch = useAppDispatch();
  const [corrections = {}, setCorrections] = useDraft<Values>(`review/${write.id}`);
  const [discarding, setDiscarding] = useState(false);
  const sent = 'values' in write ? write.values : {};
  const values = { ...sent, ...corrections };
  const [theirs, errors] = [conflictsOf(refusal), fieldErrorsOf(refusal)];
  const isConflict = Object.keys(theirs).length > 0;
  const shown = Object.keys(sent).filter(
    (field) => field in errors || write.kind === 'update' || inWords(sent[field]),
  );

  function settle(next?: Write): void {
    void dispatch((_, __, { gateway }) => gateway.settle(write.id, next && { ...next, id: newId() })).then(
      () => setCorrections(undefined),
    );
  }

  return (
    <article className={styles.refused} aria-label={write.label}>
      <h3>{write.label}</h3>
      <Notice tone="danger">
        {refusal.status === 404
          ? 'The record is gone, or your role may no longer change it.'
          : refusal.message}
      </Notice>
      <dl>
        {shown.map((field) => (
          <div key={field}>
            <dt>{labelOf(field)}</dt>
            <dd>
              <TypedValue
                field={field}
                value={values[field]}
                onChange={(value) => setCorrections({ ...corrections, [field]: value })}
              />
              {field in errors && (
                <small>
                  {field in theirs ? `Theirs: ${inWords(theirs[field]) || 'empty'}` : errors[field]}
                </small>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <div className={styles.actions}>
        <Button type="primary" onClick={() => settle(reworked(write, values, theirs, 'mine'))}>
          {isConflict ? 'Keep mine' : 'Send again'}
        </Button>
        {isConflict && (
          <Button onClick={() => settle(reworked(write, values, theirs, 'theirs'))}>Keep theirs</Button>
        )}
        <Button type="text" danger onClick={() => (discarding ? settle() : setDiscarding(true))}>
          {discarding ? 'Discard for good' : 'Discard'}
        </Button>
      </div>
    </article>
  );
}
