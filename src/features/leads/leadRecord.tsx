// What the drawer of a customer shows when it is opened from the board.
import { Button } from 'antd';
import { type ReactNode, use } from 'react';
import { EDITORS } from '@/domain/account';
import type { Customer } from '@/domain/customer';
import { LEAD_STAGES } from '@/domain/leads/lead';
import { capitalise } from '@/domain/text';
import { CUSTOMER_RULES } from '@/domain/validation/deskRules';
import { fieldsOf, type FormField, type ListDefinition } from '@/records/definition';
import { Section } from '@/records/drawer/Section';
import { Identity } from '@/records/people/Identity';
import { leadFacts, SOURCE_FIELD } from '@/records/people/lead';
import { Notes } from '@/records/people/Notes';
import { StaffPicker } from '@/records/people/StaffPicker';
import { Tasks } from '@/records/tasks/Tasks';
import { useMay, useRecord } from '@/store/hooks';
import { DateInput } from '@/ui/form/DateInput';
import { Facts } from '@/ui/layout/Facts';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { personLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import styles from './Leads.module.css';
import { LOSS_FIELDS } from './LossDialog';
import { MoverContext, movesFrom } from './useMove';

/** The way to move a lead without dragging. */
function Stages({ row }: { row: Customer }): ReactNode {
  const [mover, mayEdit] = [use(MoverContext), useMay(EDITORS)];
  return (
    <div className={styles.stages} role="group" aria-label="Stage">
      {LEAD_STAGES.map((stage) => (
        <Button
          key={stage}
          aria-pressed={stage === row.leadStage}
          disabled={stage !== row.leadStage && !(mayEdit && movesFrom(row).includes(stage))}
          onClick={() => stage !== row.leadStage && mover?.move(row, stage)}
        >
          {capitalise(stage)}
        </Button>
      ))}
    </div>
  );
}

function Overview({ row }: { row: Customer }): ReactNode {
  const profile = useRecord('profiles', row.profile);
  const facts = [
    { label: 'Matchmaker', value: row.matchmaker && <PersonChip id={row.matchmaker} staff /> },
    ...leadFacts(row).filter(({ label }) => label !== 'Stage'),
  ];
  return (
    <>
      <section aria-label="At a glance">{profile && <Identity profile={profile} />}</section>
      <Section title="Lead">
        <Stages row={row} />
        <Facts facts={facts.filter(({ value }) => value)} />
      </Section>
      <Tasks person={row.profile} />
      <Section title="Notes">
        <Notes profile={row.profile} />
      </Section>
    </>
  );
}

const RecordActions = ({ row }: { row: Customer }): ReactNode => (
  <LinkButton href={personLink(row.profile)}>Open their page</LinkButton>
);

const field = fieldsOf<Customer>();

const FIELDS = [
  SOURCE_FIELD,
  field('matchmaker', 'Matchmaker', (props) => <StaffPicker {...props} />),
  field('leadOn', 'Enquired', (props) => <DateInput {...props} />),
];

export const leadRecord = (isLost: boolean): Partial<ListDefinition<'customers'>> => ({
  title: 'Lead',
  Overview,
  recordTabs: [],
  RecordActions,
  form: {
    rules: CUSTOMER_RULES,
    sections: [
      { fields: isLost ? [...FIELDS, ...(LOSS_FIELDS as unknown as FormField<Customer>[])] : FIELDS },
    ],
  },
});
