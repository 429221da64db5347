import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { capitalise } from '@/domain/text';
import { isCalendarDate } from '@/domain/time';
import { sameValue, type Values } from '@/domain/values';
import type { Write } from '@/domain/write';
import { useRecord } from '@/store/hooks';
import { isUnknown } from '@/ui/events/changes';
import { FieldValue } from '@/ui/events/FieldValue';
import { fieldWords } from '@/ui/events/fieldWords';
import { formatCount } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';

const words = (list: string): readonly string[] => list.split(' ');

/** Nobody typed these: they name records, or follow from another field. */
const BOOKKEEPING = words(
  'id ids collection customers match suggestion package application from a b survivor twin location sale corrects',
);

/** Picked, not typed, so retyping one could only break it. */
const PICKED = words(
  'profile swiper target candidate matchmaker assignee partner status stage decision verdict kind source gender smoking children wantsChildren endReason lostReason leadStage creditRule method at dateAt',
);

const nameOf = (field: string): string => field.replace(/[+-]$/, '');

export const labelOf = (field: string): string => capitalise(fieldWords(nameOf(field)));

const holdsFiles = (value: unknown): boolean => [value].flat().some((item) => item instanceof Blob);

/** What the user put into a write. Of consent, which is only ever added to, the new decisions. */
export function enteredIn(write: Write): Values {
  if (write.kind === 'delete') return {};
  const { values } = write;
  const isEdit = write.kind === 'update';
  const earlier = isEdit ? [write.expected.consent].flat() : [];
  const entered = Object.entries(values)
    .filter(([field]) => !BOOKKEEPING.includes(field))
    .filter(
      ([field]) => !(field === 'customer' && values.profile) && !(field === 'birthYear' && values.birthDate),
    )
    .filter(([field, value]) => (isEdit && field in write.expected) || holdsFiles(value) || !isUnknown(value))
    .map(([field, value]) => [
      field,
      field === 'consent' && Array.isArray(value)
        ? value.filter((one) => !earlier.some((other) => sameValue(one, other)))
        : value,
    ]);
  return Object.fromEntries(entered) as Values;
}

function CustomerName({ id }: { id: Id }): ReactNode {
  const customer = useRecord('customers', id);
  return customer ? <PersonChip id={customer.profile} /> : customer === null && 'Removed customer';
}

interface Props {
  field: string;
  sent: unknown;
  correction: string | undefined;
  onCorrect(value: string): void;
}

export function SentValue({ field, sent, correction, onCorrect }: Props): ReactNode {
  if (holdsFiles(sent)) return formatCount([sent].flat().length, field === 'contract' ? 'file' : 'photo');
  if (field === 'customer') return <CustomerName id={String(sent)} />;
  if (typeof sent !== 'string' || PICKED.includes(field) || field !== nameOf(field))
    return (
      <span>
        <FieldValue field={nameOf(field)} value={sent} />
      </span>
    );
  const Control = isCalendarDate(sent) ? 'input' : 'textarea';
  return (
    <Control
      type={Control === 'input' ? 'date' : undefined}
      aria-label={labelOf(field)}
      value={correction ?? sent}
      onChange={({ target }) => onCorrect(target.value)}
    />
  );
}
