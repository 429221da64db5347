import type { ReactNode } from 'react';
import { awaitedDate } from '@/domain/desk/stages';
import { type Feedback, VERDICTS } from '@/domain/feedback';
import type { Id } from '@/domain/ids';
import type { Match } from '@/domain/match';
import { is, type Query } from '@/domain/query';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { FEEDBACK_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { Lines, Section } from '@/records/drawer/Section';
import styles from '@/records/drawer/Section.module.css';
import { FormButton } from '@/records/form/FormButton';
import { useNow, usePerson, useRows } from '@/store/hooks';
import { VerdictTag } from '@/ui/desk/VerdictTag';
import type { ControlProps } from '@/ui/form/Field';
import { ChoiceInput, LongTextInput } from '@/ui/form/inputs';
import { PersonChip } from '@/ui/people/PersonChip';
import { MeetingWarning } from './MeetingWarning';

const field = fieldsOf<Feedback>();

const FIELDS = [
  field(
    'verdict',
    'Wants to meet again',
    (props) => <ChoiceInput {...(props as ControlProps<string>)} choices={VERDICTS} required />,
    { wide: true },
  ),
  field('comment', 'In their words', (props) => <LongTextInput {...props} />, {
    wide: true,
    hint: 'For staff only. The other side never sees it.',
  }),
];

export const feedbackOn = ({ id }: Match): Query<'feedback'> => ({
  collection: 'feedback',
  where: [is('match', id)],
  sort: ['-created'],
});

export function FeedbackButton({
  match,
  profile,
  row,
}: {
  match: Match;
  profile: Id;
  row?: Feedback;
}): ReactNode {
  const title = `Feedback from ${usePerson(profile)?.name ?? ''}`;
  const form: FormDefinition<Feedback> = {
    sections: [{ fields: FIELDS }],
    rules: FEEDBACK_RULES,
    problems: (feedback) => missing(feedback, 'verdict'),
    creation: { title, initial: () => ({ match: match.id, profile }) },
  };
  return (
    <FormButton
      title={title}
      type={row && 'text'}
      collection="feedback"
      form={form}
      row={row}
      seed={match.id + profile}
    >
      {row && 'Edit'}
    </FormButton>
  );
}

export function FeedbackSection({ match }: { match: Match }): ReactNode {
  const view = useRows(feedbackOn(match));
  const now = toInstant(useNow(MINUTE_MS));
  const awaited = [match.profileA, match.profileB].filter((profile) => awaitedDate(match, profile, now) > 0);
  return (
    <Section title="Feedback">
      <Lines
        view={view}
        whenEmpty={
          awaited.length > 0 ? 'Neither has said how it went.' : 'It can be recorded once they have met.'
        }
      >
        {(feedback) => (
          <>
            <span>
              <PersonChip id={feedback.profile} />
            </span>
            {match.dateNumber > 1 && <span className={styles.soft}>Date {feedback.dateNumber}</span>}
            <VerdictTag verdict={feedback.verdict} />
            <FeedbackButton match={match} profile={feedback.profile} row={feedback} />
            {feedback.comment && (
              <p className={styles.soft} dir="auto">
                {feedback.comment}
              </p>
            )}
          </>
        )}
      </Lines>
      {awaited.length > 0 && <MeetingWarning match={match} />}
      <div className={styles.buttons}>
        {awaited.map((profile) => (
          <FeedbackButton key={profile} match={match} profile={profile} />
        ))}
      </div>
    </Section>
  );
}
