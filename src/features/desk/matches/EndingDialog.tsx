import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { isDateAhead } from '@/domain/introductions/dates';
import { END_REASONS, type Match } from '@/domain/match';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { MATCH_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { editOf, type Intent } from '@/domain/write';
import { actionOf } from '@/protocol/endpoint';
import { LISTS_API } from '@/protocol/lists';
import { fieldsOf, type FormDefinition, type Selection } from '@/records/definition';
import { FormButton } from '@/records/form/FormButton';
import { FormDialog } from '@/records/form/FormDialog';
import { countOf } from '@/records/wording';
import { useNow } from '@/store/hooks';
import { ChoiceInput, LongTextInput } from '@/ui/form/inputs';
import { Hint } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';

type Ending = Record<'endReason' | 'endNote', string>;

const field = fieldsOf<Ending>();

const FIELDS = [
  field('endReason', 'Reason', (props) => <ChoiceInput {...props} choices={END_REASONS} required />, {
    wide: true,
  }),
  field('endNote', 'Note', (props) => <LongTextInput {...props} />, { wide: true }),
];

const endingForm = (
  title: string,
  intent: (values: Pick<Match, 'stage' | 'endReason' | 'endNote'>) => Intent,
): FormDefinition<Ending> => ({
  sections: [{ fields: FIELDS }],
  rules: MATCH_RULES,
  problems: (ending) => missing(ending, 'endReason'),
  creation: {
    title,
    intent: ({ endReason, endNote }) =>
      intent({ stage: 'ended', endReason: endReason as Match['endReason'], endNote }),
  },
});

const DateStands = (): ReactNode => (
  <Notice tone="warning">
    Their date is still booked, and ending the match tells nobody. Home lists it until you call it off.
  </Notice>
);

export function EndingDialog({ match, onDone }: { match: Match; onDone: (saved?: Id) => void }): ReactNode {
  const title = 'End the match';
  const hasDate = isDateAhead(match, toInstant(useNow(MINUTE_MS)));
  const form = {
    ...endingForm(title, (values) => editOf('matches', match, values)),
    Remarks: hasDate ? DateStands : undefined,
  };
  return <FormDialog title={title} collection="matches" form={form} seed={match.id} onDone={onDone} />;
}

const Remarks = (): ReactNode => (
  <Hint>Each can be reopened. Any that has ended already keeps its own reason.</Hint>
);

/** Ends all the ticked matches for one reason. */
export function EndMatches({ ids, onDone }: Selection): ReactNode {
  const title = `End ${countOf(ids.length, 'matches')}`;
  const form = {
    ...endingForm(title, (set) => actionOf(LISTS_API.bulk, { collection: 'matches', ids, set })),
    Remarks,
  };
  return (
    <FormButton title={title} collection="matches" form={form} seed="ending" onSaved={onDone}>
      End
    </FormButton>
  );
}
