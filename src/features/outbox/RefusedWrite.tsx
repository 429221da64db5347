import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { type Failure, fieldErrorsOf } from '@/domain/failure';
import { newId } from '@/domain/ids';
import { conflictsOf, type Write } from '@/domain/write';
import { useAppDispatch } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { FieldValue } from '@/ui/events/FieldValue';
import { Notice } from '@/ui/states/Notice';
import styles from './Outbox.module.css';
import { joined, reworked } from './reworked';
import { enteredIn, labelOf, SentValue } from './SentValue';

/** A write that came back, with all its text, and the ways on: correct it, choose a side, or give it up. */
export function RefusedWrite({ write, refusal }: { write: Write; refusal: Failure }): ReactNode {
  const dispatch = useAppDispatch();
  const [corrections = {}, setCorrections] = useDraft<Record<string, string>>(`review/${write.id}`);
  const [discarding, setDiscarding] = useState(false);
  const values = { ...('values' in write && write.values), ...corrections };
  const [theirs, errors] = [conflictsOf(refusal), fieldErrorsOf(refusal)];
  const entered = enteredIn(write);
  const isSaidBesideField = Object.keys(entered).some((field) => errors[field] === refusal.message);
  const both = joined(write, theirs);
  const isConflict = Object.keys(theirs).some((field) => !(field in both));
  const again = Object.keys(both).length > 0 ? 'Keep both' : 'Send again';

  function remarkOn(field: string): ReactNode {
    if (field in both) return 'Theirs is kept as well.';
    if (field in theirs)
      return (
        <>
          Theirs: <FieldValue field={field} value={theirs[field]} />
        </>
      );
    return errors[field];
  }

  function resolve(next?: Write): void {
    void dispatch((_, __, { gateway }) =>
      gateway.resolveRefusal(write.id, next && { ...next, id: newId() }),
    ).then(() => setCorrections(undefined));
  }

  return (
    <article className={styles.refused} aria-label={write.label}>
      <h3>{write.label}</h3>
      {(!isSaidBesideField || Object.keys(theirs).length > 0) && (
        <Notice tone="danger">
          {refusal.status === 404
            ? 'The record is gone, or your role may no longer change it.'
            : refusal.message}
        </Notice>
      )}
      <dl>
        {Object.entries(entered).map(([field, sent]) => (
          <div key={field}>
            <dt>{labelOf(field)}</dt>
            <dd>
              <SentValue
                field={field}
                sent={sent}
                correction={corrections[field]}
                onCorrect={(value) => setCorrections({ ...corrections, [field]: value })}
              />
              {remarkOn(field) && (
                <small data-problem={!(field in theirs) || undefined}>{remarkOn(field)}</small>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <div className={styles.actions}>
        <Button type="primary" onClick={() => resolve(reworked(write, values, theirs, 'mine'))}>
          {isConflict ? 'Keep mine' : again}
        </Button>
        {isConflict && (
          <Button onClick={() => resolve(reworked(write, values, theirs, 'theirs'))}>Keep theirs</Button>
        )}
        <Button type="text" danger onClick={() => (discarding ? resolve() : setDiscarding(true))}>
          {discarding ? 'Discard for good' : 'Discard'}
        </Button>
      </div>
    </article>
  );
}
