import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OWNERS } from '@/domain/account';
import { owed } from '@/domain/customer';
import { termAfterSale } from '@/domain/desk/standing';
import { monthlyPlan, MOST_INSTALMENTS } from '@/domain/money/instalments';
import type { Package } from '@/domain/package';
import { is, type Query } from '@/domain/query';
import { type CalendarDate, isCalendarDate } from '@/domain/time';
import type { Order } from '@/protocol/desk';
import { contractOf } from '@/records/people/queries';
import { useMay, useRows, useToday } from '@/store/hooks';
import { termsInWords } from '@/ui/desk/terms';
import { AmountText } from '@/ui/money/AmountText';
import { Notice } from '@/ui/states/Notice';
import { DateText } from '@/ui/time/Times';

export const ON_SALE: Query<'packages'> = {
  collection: 'packages',
  where: [is('retired', false)],
  sort: ['name'],
  perPage: 200,
};

/** Nothing while an amount or the number of instalments cannot be read. */
function ToPay({ order, sold, soldOn }: { order: Order; sold: Package; soldOn: CalendarDate }): ReactNode {
  const { price, discount, instalments, firstDueOn = '' } = order;
  const total = (typeof price === 'number' ? price : Number(price || sold.price)) - Number(discount || 0);
  const count = Number(instalments || 1);
  if (!(total > 0 && Number.isInteger(count) && count > 0 && count <= MOST_INSTALMENTS)) return null;
  const [first, ...later] = monthlyPlan(total, count, isCalendarDate(firstDueOn) ? firstDueOn : soldOn);
  const last = later.at(-1);
  if (!first) return null;
  return (
    <>
      {' '}
      They pay <AmountText amount={total} />
      {last ? (
        <>
          {' '}
          in {later.length + 1} monthly instalments of {first.amount !== last.amount && 'up to '}
          <AmountText amount={first.amount} />, from <DateText date={first.dueOn} /> to{' '}
          <DateText date={last.dueOn} />.
        </>
      ) : (
        <>
          , due on <DateText date={first.dueOn} />.
        </>
      )}
    </>
  );
}

/** What the sale will do, by the same rules that the server applies. */
export function SaleOutcome({ values }: { values: Order }): ReactNode {
  const packages = useRows(ON_SALE).rows;
  const contract = useRows(values.profile ? contractOf(values.profile) : null).rows?.[0];
  const [today, isOwner] = [useToday(), useMay(OWNERS)];
  if (packages?.length === 0)
    return (
      <Notice tone="warning">
        No package is on sale.{' '}
        {isOwner ? <Link href="/packages">Add one.</Link> : 'Ask the owner to add one.'}
      </Notice>
    );
  const sold = packages?.find(({ id }) => id === values.package);
  if (!sold) return null;
  const startsOn = values.startsOn && isCalendarDate(values.startsOn) ? values.startsOn : today;
  const { termEnd } = termAfterSale(contract, startsOn, sold.termDays, today);
  return (
    <Notice tone="info">
      {termsInWords(sold)}. They will be owed {(contract ? owed(contract) : 0) + sold.introductions}, until{' '}
      <DateText date={termEnd} />.
      <ToPay order={values} sold={sold} soldOn={startsOn < today ? startsOn : today} />
    </Notice>
  );
}
