import * as v from 'valibot';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { checkFields, type Problems } from '@/domain/validation/rules';

export const EVENINGS = [
  { value: 'wine', label: 'Friday: wine and small plates', euros: 45 },
  { value: 'cooking', label: 'Saturday: cooking in pairs', euros: 60 },
  { value: 'jazz', label: 'Sunday: jazz brunch', euros: 35 },
];

export const PAYMENTS = [
  { value: 'door', label: 'At the door' },
  { value: 'invoice', label: 'By invoice' },
  { value: 'voucher', label: 'With a voucher' },
];

export const SAMPLE_VOUCHER = 'SAMPLE-2468';

export const TABLES = ['A', 'B', 'C'].map((name) => ({
  name,
  seats: [1, 2, 3, 4].map((place) => name + place),
}));

const TAKEN: Record<string, string[]> = {
  wine: ['A1', 'A4', 'B2', 'C3'],
  cooking: ['A2', 'B1', 'B4'],
  jazz: ['A3', 'C1', 'C2'],
};

export const isFree = (evening: string, seat: string): boolean =>
  TABLES.some(({ seats }) => seats.includes(seat)) && !TAKEN[evening]?.includes(seat);

const answer = v.fallback(v.string(), '');

/** Also reads what an earlier visit stored: whatever does not fit counts as unanswered. */
export const BOOKING = v.object({
  name: answer,
  email: answer,
  evening: v.fallback(v.picklist(EVENINGS.map(({ value }) => value)), ''),
  seat: answer,
  payment: v.fallback(v.picklist(PAYMENTS.map(({ value }) => value)), ''),
  address: answer,
  voucher: answer,
  confirmed: v.fallback(v.boolean(), false),
});

export type Booking = v.InferOutput<typeof BOOKING>;

export const NO_BOOKING: Booking = v.parse(BOOKING, {});

const unless = (fine: unknown, field: keyof Booking, problem: string): Problems =>
  fine ? {} : { [field]: problem };

export interface Step {
  title: string;
  path: string;
  problems(booking: Booking): Problems;
}

export const STEPS: readonly Step[] = [
  {
    title: 'Guest',
    path: '/demo/menu',
    problems: ({ name, email, evening }) => ({
      ...checkFields(PROFILE_RULES, { name, email }).problems,
      ...unless(name.trim(), 'name', 'Give the guest’s name.'),
      ...unless(email.trim(), 'email', 'Give an email address.'),
      ...unless(evening, 'evening', 'Choose an evening.'),
    }),
  },
  {
    title: 'Seat',
    path: '/demo/menu/seat',
    problems: ({ evening, seat }) => unless(isFree(evening, seat), 'seat', 'Choose a free seat.'),
  },
  {
    title: 'Payment',
    path: '/demo/menu/payment',
    problems: ({ payment, address, voucher }) => ({
      ...unless(payment, 'payment', 'Choose how to pay.'),
      ...unless(payment !== 'invoice' || address.trim(), 'address', 'Give the address for the invoice.'),
      ...unless(
        payment !== 'voucher' || voucher.trim().toUpperCase() === SAMPLE_VOUCHER,
        'voucher',
        `The sample voucher is ${SAMPLE_VOUCHER}.`,
      ),
    }),
  },
  {
    title: 'Confirm',
    path: '/demo/menu/confirmation',
    problems: ({ confirmed }) => unless(confirmed, 'confirmed', 'Confirm the booking.'),
  },
];

/** The place of the first unfinished step, beyond which nobody may go. */
export function furthestStep(booking: Booking): number {
  const unfinished = STEPS.findIndex((step) => Object.keys(step.problems(booking)).length > 0);
  return unfinished === -1 ? STEPS.length - 1 : unfinished;
}
