import { Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { type Criterion, FILTER_LIMITS, type Operator, writeCriterion } from '@/domain/filters/criterion';
import { criterionFor, isEndFor } from '@/domain/filters/poolConditions';
import { OPERATORS, type PoolField } from '@/domain/filters/poolFields';
import { NOWHERE } from '@/domain/places';
import styles from '@/records/filterBuilder/FilterBuilder.module.css';
import { WordChecklist } from '@/records/filterBuilder/WordChecklist';
import { RangeControl } from '@/records/filters';
import { DateInput } from '@/ui/form/DateInput';
import type { ControlProps } from '@/ui/form/Field';
import { asWritten, ChoiceInput, NumberInput, TextInput } from '@/ui/form/inputs';
import { LengthInput } from '@/ui/form/LengthInput';
import { RadiusInputs } from './RadiusInputs';
import { operatorWords, type Option } from './wording';

const USUAL_DAYS = 30;

/** Keeps what was entered, where the new operator can use it. */
function withOperator(op: Operator, earlier?: Criterion): Criterion {
  switch (op) {
    case 'any':
    case 'all':
    case 'none':
      return { op, words: earlier && 'words' in earlier ? earlier.words : [] };
    case 'last':
    case 'notLast':
      return { op, days: earlier && 'days' in earlier ? earlier.days : USUAL_DAYS };
    case 'between':
      return { op, from: '', to: '' };
    case 'within':
      return { op, km: 0, place: '', location: NOWHERE };
    case 'contains':
      return { op, text: '' };
    default:
      return { op };
  }
}

function endBox({ key, kind }: PoolField, box: ControlProps<string>): ReactNode {
  if (kind === 'date' || kind === 'instant') return <DateInput {...box} />;
  if (key !== 'heightCm') return <TextInput {...box} inputMode={kind === 'age' ? 'numeric' : undefined} />;
  return (
    <LengthInput
      {...box}
      length={key}
      value={Number(box.value) || box.value}
      onChange={(cm) => box.onChange(String(cm || ''))}
    />
  );
}

interface Asking {
  field: PoolField;
  label: string;
  options: readonly Option[];
}

function Operands({
  field,
  label,
  options,
  value: criterion,
  onChange,
}: Asking & ControlProps<Criterion>): ReactNode {
  if ('words' in criterion) {
    // A link may name a word that is not among those on offer.
    const others = criterion.words.filter((word) => !options.some(({ value }) => value === word));
    const all = [...asWritten(others), ...options];
    return (
      <WordChecklist
        options={all}
        chosen={criterion.words}
        onChange={(words) => onChange({ ...criterion, words })}
      />
    );
  }
  if ('days' in criterion) {
    const setDays = (days: number | string): void => {
      if (typeof days === 'number' && days <= FILTER_LIMITS.days) onChange({ ...criterion, days });
    };
    return <NumberInput aria-label="Days" unit="days" value={criterion.days} onChange={setDays} />;
  }
  if (criterion.op === 'within') return <RadiusInputs value={criterion} onChange={onChange} />;
  if (criterion.op === 'between')
    return (
      <RangeControl
        label={label}
        isEnd={(text) => isEndFor(field, text)}
        end={(box) => endBox(field, box)}
        value={writeCriterion(criterion)}
        onChange={(range) => {
          const [from = '', to = ''] = range.split('..');
          onChange({ op: 'between', from, to });
        }}
      />
    );
  if (criterion.op !== 'contains') return null;
  return (
    <>
      <Input
        aria-label={`${label} contains`}
        autoComplete="off"
        maxLength={FILTER_LIMITS.text}
        value={criterion.text}
        onChange={({ target }) => onChange({ op: 'contains', text: target.value })}
      />
      <p>Typed text stays out of the page’s address and of saved views.</p>
    </>
  );
}

/** An operator and what it needs. A criterion that is not whole yet stays here, and filters nothing. */
export function CriterionControl({ value, onChange, ...asking }: Asking & ControlProps<string>): ReactNode {
  const { field, label } = asking;
  const operators: readonly Operator[] = OPERATORS[field.kind];
  const [draft, setDraft] = useState<Criterion>();
  const criterion = draft && writeCriterion(draft) === value ? draft : criterionFor(field, value);
  const shown = criterion ?? withOperator(OPERATORS[field.kind][0]);
  const change = (changed: Criterion): void => {
    setDraft(changed);
    onChange(writeCriterion(changed));
  };
  return (
    <div className={styles.criterion}>
      <ChoiceInput
        aria-label={`Condition on ${label}`}
        required
        choices={[...new Set([...operators, shown.op])].map((op) => ({
          value: op,
          label: operatorWords(field, op),
        }))}
        value={shown.op}
        onChange={(op) => change(withOperator(op as Operator, shown))}
      />
      <div className={styles.criterion} data-entry>
        <Operands {...asking} value={shown} onChange={change} />
      </div>
    </div>
  );
}

/** What a filter asks as soon as it is added. Empty for most, which wait for a value. */
export const firstValueOf = ({ kind }: PoolField): string => writeCriterion(withOperator(OPERATORS[kind][0]));
