import { Button } from 'antd';
import type { ReactNode } from 'react';
import { whyWithheld } from '@/domain/card';
import { guessGivenName } from '@/domain/cardName';
import { WHY_LENGTH } from '@/domain/introductions/pitch';
import type { Profile } from '@/domain/profile';
import type { Names } from '@/domain/suggestions/eligibility';
import { Folded } from '@/records/introductions/StepDialog';
import { CardPreview } from '@/records/people/CardPreview';
import { Field } from '@/ui/form/Field';
import { LongTextInput, TextInput } from '@/ui/form/inputs';
import { Notice } from '@/ui/states/Notice';
import styles from './Suggestions.module.css';

export type CardWords = Partial<Pick<Profile, 'cardName' | 'summary'>>;

interface CardProps {
  /** Whose card it is. */
  person: Profile;
  /** What has been typed, and is saved to their profile with the pitch. */
  words: CardWords;
  onWords: (words: CardWords) => void;
}

function CardFields({ person, words, onWords }: CardProps): ReactNode {
  const edited = { ...person, ...words };
  const guess = guessGivenName(person.name);
  return (
    <>
      <Field
        label="Name on the card"
        hint={guess || edited.cardName ? undefined : 'Without one, no name is shown'}
      >
        {(wiring) => (
          <TextInput
            {...wiring}
            placeholder={guess}
            value={edited.cardName}
            onChange={(cardName) => onWords({ ...words, cardName })}
          />
        )}
      </Field>
      <Field label="Summary" hint="Saved to the profile, for every client who sees this card">
        {(wiring) => (
          <LongTextInput
            {...wiring}
            value={edited.summary}
            onChange={(summary) => onWords({ ...words, summary })}
          />
        )}
      </Field>
      {person.bio && !edited.summary && (
        <div className={styles.outcome}>
          <small>In their own words, which no client sees</small>
          <p dir="auto">{person.bio}</p>
          <Button onClick={() => onWords({ ...words, summary: person.bio })}>Use as a draft</Button>
        </div>
      )}
    </>
  );
}

interface Props extends CardProps {
  reader: Profile;
  /** The reader's, and then the person's. */
  names: Names;
  /** When the reader is asked. */
  turn: string;
  why: string;
  onWhy: (why: string) => void;
  /** The reader's message. */
  children: ReactNode;
}

/** All that one of the two gets from a pitch: the other's card, the matchmaker's note and a message. */
export function PitchSide({ reader, names, turn, why, onWhy, children, ...card }: Props): ReactNode {
  const { person, words } = card;
  const withheld = whyWithheld(person, reader);
  return (
    <section className={styles.pitchSide} aria-label={`What ${names[0]} gets`}>
      <h3>
        <bdi>{names[0]}</bdi> <span>{turn}</span>
      </h3>
      {withheld && (
        <Notice tone="warning">
          <bdi>{names[1]}</bdi> {withheld}, so <bdi>{names[0]}</bdi> will not be shown their card.
        </Notice>
      )}
      <Field
        label={`Why I thought of ${names[1]}`}
        problem={why.length > WHY_LENGTH ? `Must be at most ${WHY_LENGTH} characters.` : undefined}
      >
        {(wiring) => <LongTextInput {...wiring} value={why} onChange={onWhy} />}
      </Field>
      <CardPreview profile={{ ...person, ...words }} why={why} />
      <Folded title="Edit the card" open={!person.summary || Object.keys(words).length > 0}>
        <CardFields {...card} />
      </Folded>
      {children}
    </section>
  );
}
