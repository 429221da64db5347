import type { ReactNode } from 'react';
import type { Problems } from '@/domain/validation/rules';
import { Field, FieldGrid } from '@/ui/form/Field';
import { ChoiceInput, TextInput } from '@/ui/form/inputs';
import { Facts } from '@/ui/layout/Facts';
import { Notice } from '@/ui/states/Notice';
import { type Booking, EVENINGS, isFree, PAYMENTS, SAMPLE_VOUCHER, TABLES } from './booking';
import styles from './Booking.module.css';

interface StepProps {
  booking: Booking;
  problems: Problems;
  change: (changes: Partial<Booking>) => void;
}

interface QuestionProps extends StepProps {
  name: Exclude<keyof Booking, 'confirmed'>;
  label: string;
  hint?: string;
  choices?: { value: string; label: string }[];
}

function Question({ booking, problems, change, name, choices, ...field }: QuestionProps): ReactNode {
  const control = { value: booking[name], onChange: (value: string) => change({ [name]: value }) };
  return (
    <Field {...field} problem={problems[name]}>
      {(wiring) =>
        choices ? (
          <ChoiceInput {...wiring} {...control} choices={choices} required />
        ) : (
          <TextInput {...wiring} {...control} />
        )
      }
    </Field>
  );
}

function Guest(step: StepProps): ReactNode {
  return (
    <FieldGrid>
      <Question {...step} name="name" label="Name" />
      <Question {...step} name="email" label="Email" />
      <Question {...step} name="evening" label="Evening" choices={EVENINGS} />
    </FieldGrid>
  );
}

function Seat({ booking, problems, change }: StepProps): ReactNode {
  return (
    <>
      <div className={styles.room} role="radiogroup" aria-label="Seat">
        {TABLES.map(({ name, seats }) => (
          <div key={name} className={styles.table}>
            <span>Table {name}</span>
            {seats.map((seat) => {
              const free = isFree(booking.evening, seat);
              return (
                <label key={seat}>
                  <input
                    type="radio"
                    name="seat"
                    disabled={!free}
                    checked={free && booking.seat === seat}
                    onChange={() => change({ seat })}
                  />
                  {free ? seat : 'Taken'}
                </label>
              );
            })}
          </div>
        ))}
      </div>
      {problems.seat && <Notice tone="danger">{problems.seat}</Notice>}
    </>
  );
}

function Payment(step: StepProps): ReactNode {
  const { payment } = step.booking;
  return (
    <FieldGrid>
      <Question {...step} name="payment" label="How to pay" choices={PAYMENTS} hint="Nothing is charged." />
      {payment === 'invoice' && <Question {...step} name="address" label="Invoice address" />}
      {payment === 'voucher' && (
        <Question {...step} name="voucher" label="Voucher code" hint={`Try ${SAMPLE_VOUCHER}.`} />
      )}
    </FieldGrid>
  );
}

function Summary({ booking }: StepProps): ReactNode {
  const evening = EVENINGS.find(({ value }) => value === booking.evening);
  const facts = [
    { label: 'Guest', value: booking.name },
    { label: 'Email', value: booking.email },
    { label: 'Evening', value: evening?.label },
    { label: 'Seat', value: booking.seat },
    { label: 'Payment', value: PAYMENTS.find(({ value }) => value === booking.payment)?.label },
    ...(booking.payment === 'invoice' ? [{ label: 'Invoice to', value: booking.address }] : []),
    { label: 'To pay', value: `€${booking.payment === 'voucher' ? 0 : evening?.euros}` },
  ];
  return (
    <>
      <Facts facts={facts} />
      {booking.confirmed && (
        <Notice tone="good">
          <strong>That is the whole flow.</strong> As this is a sample, no place was booked and nothing was
          sent.
        </Notice>
      )}
    </>
  );
}

/** In the order of `STEPS`. */
export const STEP_FIELDS = [Guest, Seat, Payment, Summary];
