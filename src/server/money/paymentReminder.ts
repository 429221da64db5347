import { formatAmount } from '@/domain/money/amount';
import { PAYMENT_REMINDER, unpaidOf } from '@/domain/money/instalments';
import type { Instalment } from '@/domain/money/records';
import { dateInWords } from '@/domain/time';
import { agencyTimeZone, dayStart } from '@/server/clock';
import type { MessageKind, Situation } from '@/server/messages/kind';
import { findRow, selectRows } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { agencyCurrency } from './books';

const overdueOf = ({ app, now, profile }: Situation): Instalment[] =>
  selectRows(app, 'instalments', 'profile = {:profile} AND unpaid > 0 AND dueOn < {:today} ORDER BY dueOn', {
    profile: profile.id,
    today: now.today,
  });

const nothingOverdue = (situation: Situation): string | undefined =>
  overdueOf(situation).length > 0 ? undefined : 'Nothing is overdue.';

const RECENT = `SELECT count(*) FROM messages WHERE profile = {:profile} AND kind = '${PAYMENT_REMINDER}'
  AND (status IN ('waiting', 'held') OR status = 'sent' AND sentAt >= {:midnight})`;

function alreadyReminded({ app, now, profile }: Situation): string | undefined {
  const midnight = dayStart(now.today, agencyTimeZone(app));
  const recent = selectNumber(app, RECENT, { profile: profile.id, midnight });
  return recent ? 'They were reminded today, or a reminder is on its way.' : undefined;
}

export const paymentReminder: MessageKind = {
  name: PAYMENT_REMINDER,
  label: 'Payment reminder',
  when: 'When a matchmaker reminds a customer of overdue instalments.',
  template: {
    subject: 'A reminder about your payment',
    text: `Hello {firstName},

Our records show {amount} outstanding, the first of it due on {dueDate}.

{howToPay}

If you have paid in the last few days, thank you, and please ignore this message.

{matchmaker}`,
  },
  fields: {
    amount: '€400.00',
    dueDate: '9 March 2027',
    howToPay: 'You can pay here: https://pay.example/sample',
  },
  values(situation) {
    const [earliest] = overdueOf(situation);
    return { dueDate: earliest ? dateInWords(earliest.dueOn) : '' };
  },
  unstoredValues(situation) {
    const { app } = situation;
    const overdue = overdueOf(situation);
    const sales = [...new Set(overdue.map(({ sale }) => sale))];
    const links = new Set(sales.flatMap((id) => findRow(app, 'sales', id)?.paymentLink || []));
    return {
      amount: formatAmount(unpaidOf(overdue), agencyCurrency(app)),
      howToPay: links.size > 0 ? `You can pay here: ${[...links].join('\n')}` : '',
    };
  },
  whyNot: nothingOverdue,
  whyNotOnRequest: (situation) => nothingOverdue(situation) ?? alreadyReminded(situation),
  // A debt outlasts an archived profile and a withdrawn consent to matchmaking.
  audience: 'anyone',
  onRequest: true,
};
