// The kinds of filter that several lists have.
import { type ReactNode, useState } from 'react';
import { isDay, type Today } from '@/domain/filters/poolConditions';
import { type Id, ID_PATTERN } from '@/domain/ids';
import { type Condition, is } from '@/domain/query';
import { addDays, type CalendarDate, toInstant } from '@/domain/time';
import { startOfDay } from '@/domain/zonedTime';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { type Choice, ChoiceInput, optionOf, Range } from '@/ui/form/inputs';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { DateText } from '@/ui/time/Times';
import type { Filter } from './definition';
import { StaffPicker } from './people/StaffPicker';

type ConditionsFor = (value: string, when: Today) => Condition[];

/** One of a fixed set. By default, the field `key` has that value. */
export function choiceFilter(
  key: string,
  label: string,
  choices: readonly Choice[],
  conditions: ConditionsFor = (value) => [is(key, value)],
): Filter {
  const find = (value: string): string | undefined =>
    choices.map(optionOf).find((option) => option.value === value)?.label;
  return {
    key,
    label,
    control: (props) => <ChoiceInput {...props} choices={choices} placeholder="Any" />,
    conditions: (value, when) => (find(value) ? conditions(value, when) : []),
    summary: find,
  };
}

/** The rows that name one profile in any of `fields`. */
export const personFilter = (key: string, label: string, fields: readonly string[] = [key]): Filter => ({
  key,
  label,
  control: (props) => <PersonPicker {...props} placeholder="Anyone" />,
  conditions: (id) => (ID_PATTERN.test(id) ? [{ anyOf: fields.map((field) => is(field, id)) }] : []),
  summary: (id) => <PersonChip id={id} />,
});

/** By default, the field `key` names the colleague. */
export const staffFilter = (
  key: string,
  label: string,
  condition = (id: Id): Condition => is(key, id),
): Filter => ({
  key,
  label,
  control: (props) => <StaffPicker {...props} placeholder="Anyone" withFormer />,
  conditions: (id) => (ID_PATTERN.test(id) ? [condition(id)] : []),
  summary: (id) => <PersonChip id={id} staff />,
});

/** A range is written `from..to`, and either end may be missing. */
function endsOf(range: string, isEnd: (text: string) => boolean): [from: string, to: string] {
  const [from = '', to = ''] = range.split('..').map((end) => (isEnd(end) ? end : ''));
  return [from, to];
}

export const rangeSummary = (from: ReactNode, to: ReactNode): ReactNode => (
  <span>
    {from && to ? (
      <>
        {from} to {to}
      </>
    ) : from ? (
      <>from {from}</>
    ) : (
      <>up to {to}</>
    )}
  </span>
);

interface RangeProps extends ControlProps<string> {
  label: string;
  isEnd: (text: string) => boolean;
  end: (props: ControlProps<string>) => ReactNode;
}

/** A half-typed end stays in its box and out of the URL. */
export function RangeControl({ value, onChange, label, isEnd, end, id }: RangeProps): ReactNode {
  const [typed, setTyped] = useState<string[]>(() => endsOf(value, isEnd));
  const box = (index: number, name: string): ReactNode =>
    end({
      id: index === 0 ? id : undefined,
      'aria-label': `${label} ${name}`,
      value: typed[index] ?? '',
      status: typed[index] && !isEnd(typed[index]) ? 'error' : undefined,
      onChange: (text) => {
        const both = typed.map((other, place) => (place === index ? text : other));
        const ends = both.map((each) => (isEnd(each) ? each : ''));
        setTyped(both);
        onChange(ends.some(Boolean) ? ends.join('..') : '');
      },
    });
  return <Range from={box(0, 'from')} to={box(1, 'to')} />;
}

/** Whole days of the agency's calendar, both ends included. `holds` says how the field is stored. */
export const daysFilter = (key: string, label: string, holds: 'instant' | 'date' = 'instant'): Filter => ({
  key,
  label,
  control: (props) => (
    <RangeControl {...props} label={label} isEnd={isDay} end={(box) => <DateInput {...box} />} />
  ),
  conditions(value, { timeZone }) {
    const [from, to] = endsOf(value, isDay);
    const start = (day: CalendarDate): string =>
      holds === 'date' ? day : toInstant(startOfDay(day, timeZone));
    const since: Condition = from
      ? { field: key, op: '>=', value: start(from) }
      : { field: key, op: '>', value: '' };
    if (to) return [since, { field: key, op: '<', value: start(addDays(to, 1)) }];
    return from ? [since] : [];
  },
  summary(value) {
    const [from, to] = endsOf(value, isDay).map((day) => day && <DateText key={day} date={day} />);
    return rangeSummary(from, to);
  },
});
