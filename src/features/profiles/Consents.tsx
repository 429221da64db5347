import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { type Consent, CONSENT_PURPOSES } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { type ControlProps, Field } from '@/ui/form/Field';
import { WordInput } from '@/ui/form/inputs';
import { Tag } from '@/ui/tags/Tag';
import { useCalendar } from '@/ui/time/calendar';
import { RelativeTime } from '@/ui/time/Times';
import styles from '@/records/people/Profile.module.css';
import { PURPOSES } from '@/records/people/wording';

const SOURCES = ['in person', 'by phone', 'by email', 'signed form'];

const latest = (consents: readonly Consent[], purpose: Consent['purpose']): Consent | undefined =>
  consents
    .filter((consent) => consent.purpose === purpose)
    .toSorted((a, b) => a.at.localeCompare(b.at))
    .at(-1);

interface Props {
  consents: readonly Consent[];
  action?: (purpose: Consent['purpose'], given: boolean) => ReactNode;
}

export function ConsentList({ consents, action }: Props): ReactNode {
  return (
    <ul className={styles.lines}>
      {CONSENT_PURPOSES.map((purpose) => {
        const consent = latest(consents, purpose);
        return (
          <li key={purpose}>
            <span>
              {PURPOSES[purpose]}{' '}
              {consent && (
                <small className={styles.proof}>
                  <RelativeTime at={consent.at} />
                  {consent.source && `, ${consent.source}`}
                </small>
              )}
            </span>
            {consent ? (
              <Tag tone={consent.given ? 'good' : 'danger'}>{consent.given ? 'Given' : 'Not given'}</Tag>
            ) : (
              <Tag>Not on record</Tag>
            )}
            {action?.(purpose, consent?.given ?? false)}
          </li>
        );
      })}
    </ul>
  );
}

export function ConsentInput({ value, onChange }: ControlProps<Consent[]>): ReactNode {
  const [source, setSource] = useState('');
  const [added, setAdded] = useState<readonly Consent[]>([]);
  const { clockOffsetMs } = useCalendar();
  const stored = value.filter((consent) => !added.includes(consent));
  function replaceAdded(consents: readonly Consent[]): void {
    setAdded(consents);
    onChange([...stored, ...consents]);
  }
  // A second click takes the first back, so that a slip leaves no false record.
  function toggle(purpose: Consent['purpose'], given: boolean): void {
    const others = added.filter((consent) => consent.purpose !== purpose);
    const at = toInstant(Date.now() + clockOffsetMs);
    replaceAdded(others.length < added.length ? others : [...others, { purpose, given, at, source }]);
  }
  const action: Props['action'] = (purpose, given) => {
    const verb = added.some((consent) => consent.purpose === purpose)
      ? 'Undo'
      : given
        ? 'Withdraw'
        : 'Record';
    return (
      <Button
        className={styles.verb}
        aria-label={`${verb} consent to ${PURPOSES[purpose].toLowerCase()}`}
        onClick={() => toggle(purpose, !given)}
      >
        {verb}
      </Button>
    );
  };
  return (
    <div className={styles.wholeLine}>
      <ConsentList consents={value} action={action} />
      {added.length > 0 && (
        <Field label="How they told you">
          {(wiring) => (
            <WordInput
              {...wiring}
              known={SOURCES}
              value={source}
              onChange={(text) => {
                setSource(text);
                replaceAdded(added.map((consent) => ({ ...consent, source: text })));
              }}
            />
          )}
        </Field>
      )}
    </div>
  );
}
