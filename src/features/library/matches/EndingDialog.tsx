import type { ReactNode } from 'react';
import { editOf } from '@/domain/desk/requests';
import { END_REASONS, type Match } from '@/domain/match';
import { MATCH_RULES, missing } from '@/domain/validation/deskRules';
import { fieldsOf, type FormDefinition } from '@/features/library/definition';
import { FormDialog } from '@/features/library/desk/FormDialog';
import { ChoiceInput, LongTextInput } from '@/ui/form/inputs';

type Ending = Record<'endReason' | 'endNote', string>;

const field = fieldsOf<Ending>();

const FIELDS = [
  field('endReason', 'Reason', (props) => <ChoiceInput {...props} choices={END_REASONS} required />, {
    wide: true,
  }),
  field('endNote', 'Note', (props) => <LongTextInput {...props} />, { wide: true }),
];

export function EndingDialog({ match, onDone }: { match: Match; onDone: () => void }): ReactNode {
  const form: FormDefinition<Ending> = {
    sections: [{ fields: FIELDS }],
    rules: MATCH_RULES,
    problems: (ending) => missing(ending, 'endReason'),
    creation: {
      title: 'End the match',
      intent: ({ endReason, endNote }) =>
        editOf('matches', match, { stage: 'ended', endReason: endReason as Match['endReason'], endNote }),
    },
  };
  return (
    <FormDialog title="End the match" collection="matches" form={form} seed={match.id} onDone={onDone} />
  );
}
