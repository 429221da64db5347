// Recomputes what follows from other rows. A log can replay to its tables while both are wrong.
import type { CollectionName, Rows } from '@/domain/collections';
import { consentTo } from '@/domain/consent';
import { owed } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { balanceOf } from '@/domain/ledger';
import { verdictsFrom } from '@/domain/match';
import { sumOf } from '@/domain/money/amount';
import { amountOf } from '@/domain/money/records';
import { settlementOf } from '@/domain/money/settlement';
import type { Profile } from '@/domain/profile';
import { isOpen, type Suggestion } from '@/domain/suggestion';
import { changesBetween, type Values } from '@/domain/values';
import type { Replay } from './replay';

const rowsOf = <Name extends CollectionName>(replay: Replay, name: Name): Rows[Name][] =>
  [...replay.tables[name].values()] as unknown as Rows[Name][];

function groupBy<Row>(rows: readonly Row[], keyOf: (row: Row) => Id): (key: Id) => Row[] {
  const groups = new Map<Id, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row)) ?? [];
    group.push(row);
    groups.set(keyOf(row), group);
  }
  return (key) => groups.get(key) ?? [];
}

function compare(name: CollectionName, row: { id: Id }, source: string, computed: Values): string[] {
  const fields = Object.keys(changesBetween(row, computed).values);
  return fields.length > 0 ? [`${name} ${row.id} differs from its ${source} in ${fields.join(', ')}`] : [];
}

function balances(replay: Replay): string[] {
  const ledgerOf = groupBy(rowsOf(replay, 'ledger'), (line) => line.customer);
  return rowsOf(replay, 'customers').flatMap((customer) => {
    const balance = balanceOf(ledgerOf(customer.id));
    return compare('customers', customer, 'ledger', { ...balance, owed: owed(balance) });
  });
}

function instalments(replay: Replay): string[] {
  const all = rowsOf(replay, 'instalments');
  const planOf = groupBy(all, ({ sale }) => sale);
  const salesOf = groupBy(rowsOf(replay, 'sales'), ({ customer }) => customer);
  const owedBy = groupBy(all, ({ customer }) => customer);
  const paymentsOf = groupBy(rowsOf(replay, 'payments'), ({ customer }) => customer);
  const plans = rowsOf(replay, 'sales').flatMap((sale) => [
    ...compare('sales', sale, 'price', { amount: amountOf(sale) }),
    ...compare('sales', sale, 'instalments', { amount: sumOf(planOf(sale.id).map(({ amount }) => amount)) }),
  ]);
  const debts = rowsOf(replay, 'customers').flatMap(({ id }) =>
    settlementOf({
      sales: salesOf(id),
      instalments: owedBy(id),
      payments: paymentsOf(id),
    }).instalments.flatMap((settled) =>
      compare('instalments', settled, 'payments', {
        unpaid: replay.tables.instalments.get(settled.id)?.unpaid,
      }),
    ),
  );
  return [...plans, ...debts];
}

function verdicts(replay: Replay): string[] {
  const feedbackOf = groupBy(rowsOf(replay, 'feedback'), (feedback) => feedback.match);
  return rowsOf(replay, 'matches').flatMap((match) =>
    compare('matches', match, 'feedback', verdictsFrom(match, feedbackOf(match.id))),
  );
}

function suggestionStates(replay: Replay): string[] {
  const answersOf = groupBy(rowsOf(replay, 'swipes'), (swipe) => swipe.swiper);
  const hasLeft = (id: Id): boolean => {
    const person = replay.tables.profiles.get(id) as unknown as Profile | undefined;
    return !!person && (person.status === 'suspended' || consentTo(person, 'matchmaking') === false);
  };
  // An answer that is older than the suggestion leaves it open: staff may ask again.
  const isAnswered = ({ id, profile, candidate }: Suggestion): boolean =>
    [
      ...answersOf(profile).filter(({ target }) => target === candidate),
      ...answersOf(candidate).filter(({ target, decision }) => target === profile && decision === 'pass'),
    ].some((swipe) => (replay.decidedAt.get(swipe.id) ?? 0) > (replay.decidedAt.get(id) ?? Infinity));
  return rowsOf(replay, 'suggestions')
    .filter(isOpen)
    .flatMap((suggestion) => {
      const open = `suggestions ${suggestion.id} is open`;
      if (hasLeft(suggestion.profile) || hasLeft(suggestion.candidate))
        return `${open}, but one of the two is suspended or has withdrawn consent`;
      return isAnswered(suggestion) ? `${open}, but has been answered` : [];
    });
}

export const derivedDifferences = (replay: Replay): string[] => [
  ...balances(replay),
  ...instalments(replay),
  ...verdicts(replay),
  ...suggestionStates(replay),
];
