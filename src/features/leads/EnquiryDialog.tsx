import type { ReactNode } from 'react';
import { type Id, newId } from '@/domain/ids';
import { type Enquiry, ENQUIRY_RULES } from '@/domain/leads/enquiry';
import type { CalendarDate } from '@/domain/time';
import { type Intent, withCreations } from '@/domain/write';
import { actionOf } from '@/protocol/endpoint';
import { LEADS_API } from '@/protocol/leads';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import { FormDialog } from '@/records/form/FormDialog';
import { Phone } from '@/records/people/inputs';
import { SourceInput } from '@/records/people/lead';
import { StaffPicker } from '@/records/people/StaffPicker';
import { useAppSelector, useToday } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { DateInput } from '@/ui/form/DateInput';
import { LongTextInput, TextInput } from '@/ui/form/inputs';
import { KnownCaller } from './KnownCaller';

const field = fieldsOf<Enquiry>();

const FORM: FormDefinition<Enquiry> = {
  sections: [
    {
      fields: [
        field('name', 'Name', (props) => <TextInput {...props} autoFocus />),
        field('phone', 'Phone', (props) => <Phone {...props} />),
        field('email', 'Email', (props) => <TextInput {...props} inputMode="email" />),
        field('source', 'Source', (props) => <SourceInput {...props} />),
        field('profile', 'Person', (_, form) => <KnownCaller {...form} />, { bare: true }),
        field('note', 'Note', (props) => <LongTextInput {...props} />, { wide: true }),
        field('nextStep', 'Next step', (props) => <TextInput {...props} />),
        field('matchmaker', 'Matchmaker', (props) => <StaffPicker {...props} />),
        field('due', 'Due', (props) => <DateInput {...props} />),
        field('time', 'Time', (props) => <TextInput {...props} placeholder="Any time" />),
      ],
    },
  ],
  rules: ENQUIRY_RULES,
  problems: ({ name, phone, email, profile }) =>
    name || phone || email || profile
      ? {}
      : ({ name: 'Give a name, a phone number or an email.' } as Record<string, string>),
};

/** With the rows that it will make, so that the card is on the board before the server has heard of it. */
function intentOf(enquiry: Enquiry, leadOn: CalendarDate): Intent {
  const { name, phone, email, source, matchmaker, nextStep, due, time } = enquiry;
  const ids = { profile: newId(), customer: newId(), task: newId() };
  const action = actionOf(LEADS_API.enquire, { ...enquiry, leadOn, ids });
  if (enquiry.profile) return action;
  const { profile, customer } = ids;
  const lead = { profile, source, matchmaker, leadOn, status: 'lead', leadStage: 'new' };
  const task = { profile, customer, title: nextStep, due: due || leadOn, time, assignee: matchmaker };
  return withCreations(action, [
    { collection: 'profiles', record: profile, values: { name, phone, email, status: 'active' } },
    { collection: 'customers', record: customer, values: lead },
    ...(nextStep ? [{ collection: 'tasks' as const, record: ids.task, values: task }] : []),
  ]);
}

export function EnquiryDialog({ onDone }: { onDone: (saved?: Id) => void }): ReactNode {
  const [today, account] = [useToday(), useAppSelector(selectAccount)];
  const creation: FormDefinition<Enquiry>['creation'] = {
    title: 'New enquiry',
    initial: () => ({ someoneElse: false, matchmaker: account?.id, nextStep: 'Call back', due: today }),
    intent: (enquiry) => intentOf(enquiry, today),
  };
  return (
    <FormDialog
      title={creation.title}
      collection="customers"
      form={{ ...FORM, creation }}
      seed="enquiry"
      onDone={onDone}
    />
  );
}
