import type { ReactNode } from 'react';
import type { Match } from '@/domain/match';
import { MATCH_RULES } from '@/domain/validation/deskRules';
import type { Problems } from '@/domain/validation/rules';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormDialog } from '@/records/form/FormDialog';
import { BookedTime } from '@/ui/desk/BookedTime';
import { TextInput } from '@/ui/form/inputs';
import { MomentInput } from '@/ui/form/MomentInput';
import { MeetingWarning } from './MeetingWarning';

const field = fieldsOf<Match>();

const BOOKING: FormDefinition<Match> = {
  rules: MATCH_RULES,
  Remarks: ({ values }) => <MeetingWarning match={values} />,
  problems: ({ dateAt }): Problems => (dateAt ? {} : { dateAt: 'Give a day, and a time such as 19:30.' }),
  sections: [
    {
      fields: [
        field('dateAt', 'Time', (props) => <MomentInput {...props} />, {
          bare: true,
          show: (at) => at && <BookedTime at={at} />,
        }),
        field('datePlace', 'Place', (props) => <TextInput {...props} />, {
          wide: true,
          hint: 'Both will see this in their calendar file.',
        }),
      ],
    },
  ],
};

export function BookingDialog({ match, onDone }: { match: Match; onDone: () => void }): ReactNode {
  return <FormDialog title="Book a date" collection="matches" form={BOOKING} row={match} onDone={onDone} />;
}
