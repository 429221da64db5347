import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Customer } from '@/domain/customer';
import { addDays, daysBetween, isCalendarDate } from '@/domain/time';
import { editOf } from '@/domain/write';
import { StepDialog } from '@/records/introductions/StepDialog';
import { useWrite } from '@/records/useWrite';
import { usePerson, useToday } from '@/store/hooks';
import { DateInput } from '@/ui/form/DateInput';
import { Field } from '@/ui/form/Field';
import { formatCount } from '@/ui/numbers';
import { DateText } from '@/ui/time/Times';

function ExtendDialog({ row, onClose }: { row: Customer; onClose: () => void }): ReactNode {
  const [write] = useWrite();
  const name = usePerson(row.profile)?.name ?? '';
  // What is missing, and one rhythm to spare: otherwise they would be at risk again tomorrow.
  const days = daysBetween(row.riskFrom, useToday()) + row.rhythmDays;
  const [termEnd, setTermEnd] = useState(() => addDays(row.termEnd, days));
  const extend = (): Promise<boolean> =>
    write(editOf('customers', row, { termEnd }), {
      label: `Extend the term of ${name}`,
      done: `Extended the term of ${name}`,
      undo: editOf('customers', { ...row, termEnd }, { termEnd: row.termEnd }),
    });
  return (
    <StepDialog
      title={`Extend the term of ${name}`}
      action="Extend"
      disabled={!isCalendarDate(termEnd) || termEnd <= row.termEnd}
      onTake={extend}
      onClose={onClose}
    >
      <p>
        The term ends on <DateText date={row.termEnd} />, too soon for {formatCount(row.owed, 'introduction')}{' '}
        at the agreed rhythm. An extension adds time and no introductions.
      </p>
      <Field label="New end of the term">
        {(wiring) => <DateInput {...wiring} value={termEnd} onChange={setTermEnd} />}
      </Field>
    </StepDialog>
  );
}

export function ExtendTerm({ row }: { row: Customer }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Extend</Button>
      {isOpen && row.riskFrom && <ExtendDialog row={row} onClose={() => setOpen(false)} />}
    </>
  );
}
