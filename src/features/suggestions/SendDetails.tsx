// What staff check before they send a candidate: the card that the customer will see, and what it costs.
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { whyWithheld } from '@/domain/card';
import { guessGivenName } from '@/domain/cardName';
import { type Customer, isRunning } from '@/domain/customer';
import { isChargeable } from '@/domain/ledger';
import type { Profile } from '@/domain/profile';
import { is } from '@/domain/query';
import type { Names } from '@/domain/suggestions/eligibility';
import { CardPreview } from '@/records/people/CardPreview';
import { HoldWarning } from '@/records/people/HoldWarning';
import { useRecord, useRows, useToday } from '@/store/hooks';
import { Field } from '@/ui/form/Field';
import { LongTextInput, TextInput } from '@/ui/form/inputs';
import { Notice } from '@/ui/states/Notice';
import styles from './Suggestions.module.css';

export type CardWords = Partial<Pick<Profile, 'cardName' | 'summary'>>;

const MOST_LEDGER_LINES = 500;

interface Props {
  customer: Customer;
  candidate: Profile;
  names: Names;
  /** What has been typed, and is saved to the profile on sending. */
  words: CardWords;
  onChange: (words: CardWords) => void;
}

/** It asks the ledger as the server will. */
function useCost(customer: Customer, { id: partner }: Profile): string {
  const paysNow = customer.creditRule === 'details sent';
  const { rows } = useRows(
    paysNow
      ? { collection: 'ledger', where: [is('customer', customer.id)], perPage: MOST_LEDGER_LINES }
      : null,
  );
  const date = useToday();
  if (!paysNow) return '';
  if (!rows) return 'It uses one credit if any is owed.';
  const isCharged = isRunning(customer) && isChargeable(rows, { kind: 'used', count: 1, date, partner });
  return isCharged ? 'It uses one credit.' : 'It uses no credit.';
}

export function SendDetails({ customer, candidate, names, words, onChange }: Props): ReactNode {
  const own = useRecord('profiles', customer.profile);
  const cost = useCost(customer, candidate);
  const edited = { ...candidate, ...words };
  const guess = guessGivenName(candidate.name);
  const withheld = (person: Profile, viewer: Profile, [name, other]: Names): ReactNode => {
    const reason = whyWithheld(person, viewer);
    return (
      reason && (
        <Notice tone="warning">
          <bdi>{name}</bdi> {reason}, so <bdi>{other}</bdi> will not be shown their card.
        </Notice>
      )
    );
  };
  return (
    <>
      <p>
        This records that you have presented <bdi>{names[1]}</bdi>, and waits for an answer. {cost}
      </p>
      <div className={styles.cardEditor}>
        <CardPreview profile={edited} />
        <div className={styles.stack}>
          <Field
            label="Name on the card"
            hint={guess || edited.cardName ? undefined : 'Without one, no name is shown'}
          >
            {(wiring) => (
              <TextInput
                {...wiring}
                placeholder={guess}
                value={edited.cardName}
                onChange={(cardName) => onChange({ ...words, cardName })}
              />
            )}
          </Field>
          <Field label="Summary" hint="Saved to the profile, for every client who sees this card">
            {(wiring) => (
              <LongTextInput
                {...wiring}
                value={edited.summary}
                onChange={(summary) => onChange({ ...words, summary })}
              />
            )}
          </Field>
          {candidate.bio && !edited.summary && (
            <div className={styles.outcome}>
              <small>In their own words, which no client sees</small>
              <p dir="auto">{candidate.bio}</p>
              <Button onClick={() => onChange({ ...words, summary: candidate.bio })}>Use as a draft</Button>
            </div>
          )}
        </div>
      </div>
      {own && withheld(candidate, own, [names[1], names[0]])}
      {own && withheld(own, candidate, names)}
      <HoldWarning people={[customer.profile]} rule="details sent" />
    </>
  );
}
