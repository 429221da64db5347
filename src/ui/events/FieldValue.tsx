import { Fragment, type ReactNode } from 'react';
import { COLLECTION_NAMES, COLLECTIONS } from '@/domain/collections';
import { ID_PATTERN } from '@/domain/ids';
import { isAmountField } from '@/domain/money/records';
import { isCalendarDate, parseInstant, toEpochMs } from '@/domain/time';
import { isLength } from '@/domain/units';
import { LengthText } from '@/ui/LengthText';
import { AmountText } from '@/ui/money/AmountText';
import { formatCount } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { OrUnknown } from '@/ui/states/OrUnknown';
import { useCalendar } from '@/ui/time/calendar';
import { formatDate, formatMoment } from '@/ui/time/formats';
import { isUnknown } from './changes';
import { fieldWords } from './fieldWords';

const PROFILE_FIELDS = new Set<string>([
  'neverIntroduce',
  'twin',
  ...COLLECTION_NAMES.flatMap((name): readonly string[] => COLLECTIONS[name].people),
]);

const STAFF_FIELD = /^(matchmaker|author|assignee|user)$|By$/;

/** An id in one of these stands for a record that has no name of its own. */
const LINK_FIELDS = ['customer', 'match', 'suggestion', 'package', 'contract', 'hold', 'rule', 'sale'];

const INSTANT = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3}Z$/;

function TextValue({ field, text }: { field: string; text: string }): ReactNode {
  const calendar = useCalendar();
  if (ID_PATTERN.test(text)) {
    if (PROFILE_FIELDS.has(field)) return <PersonChip id={text} />;
    if (STAFF_FIELD.test(field)) return <PersonChip id={text} staff />;
    if (LINK_FIELDS.includes(field)) return `A ${field}`;
    if (field === 'corrects') return 'An earlier line';
  }
  if (isCalendarDate(text)) return formatDate(text, calendar.dateFormat);
  if (INSTANT.test(text) && parseInstant(text)) return formatMoment(toEpochMs(text), calendar);
  return <bdi>{text}</bdi>;
}

/** Any logged value in words: people by name, dates in the user's format, lists and objects spelled out. */
export function FieldValue({ field, value }: { field: string; value: unknown }): ReactNode {
  if (isUnknown(value)) return <OrUnknown>{null}</OrUnknown>;
  // The names of stored files are random.
  if (field === 'photos' || field === 'avatar') return formatCount([value].flat().length, 'photo');
  if (typeof value === 'string') return <TextValue field={field} text={value} />;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number' && isAmountField(field)) return <AmountText amount={value} />;
  if (typeof value === 'number' && isLength(field)) return <LengthText length={field} amount={value} />;
  if (typeof value === 'number') return field === 'chance' ? `${Math.round(value * 100)}%` : String(value);
  if (Array.isArray(value)) {
    return value.map((item: unknown, index) => (
      <Fragment key={index}>
        {index > 0 && (typeof item === 'object' ? <br /> : ', ')}
        <FieldValue field={field} value={item} />
      </Fragment>
    ));
  }
  const { criterion } = value as { criterion?: unknown };
  const known = Object.entries(value as Record<string, unknown>).filter(([, part]) => !isUnknown(part));
  return known.map(([name, part], index) => (
    <Fragment key={name}>
      {index > 0 && ' · '}
      {field === 'custom' || field === 'cardAnswers' ? name : fieldWords(name)}:{' '}
      <FieldValue field={isLength(criterion) && name !== 'weight' ? criterion : name} value={part} />
    </Fragment>
  ));
}
