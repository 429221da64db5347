// Two years of trade for the large agency, which is seeded with little more than people and swipes.
import { PASS_REASONS } from '@/domain/card';
import { LOST_REASONS } from '@/domain/leads/lead';
import { END_REASONS } from '@/domain/match';
import { addPackage } from '../support/desk';
import type { Agency } from './largeAgency';

const SOURCES = ['Search', 'Referral', 'Instagram', 'Radio', 'Evening', 'Press', ''];

const NEW_ID = `substr(lower(hex(randomblob(8))), 2)`;

const pick = (values: readonly string[], number: string) =>
  `'${JSON.stringify(values).replace(/'/g, "''")}' ->> ((${number}) % ${values.length})`;
const dayAgo = (days: string) => `date('now', -(${days}) || ' days')`;
const noonOn = (day: string) => `${day} || ' 12:00:00.000Z'`;
const upTo = (count: number) => `json_each('${JSON.stringify(Array.from({ length: count }, (_, n) => n))}')`;

const statements = (matchmakers: string[], packages: string[]) => [
  // One in ten has enquired. A fifth of those bought, and have finished since.
  `INSERT INTO customers (id, created, profile, matchmaker, status, leadStage, lostReason)
   SELECT id, created, id, ${pick(matchmakers, 'rowid / 10')},
     ${pick(['completed', 'lead', 'lost', 'lost', 'lost'], 'rowid / 10')},
     ${pick(['won', 'offer', 'lost', 'lost', 'lost'], 'rowid / 10')},
     iif(rowid / 10 % 5 > 1, ${pick(LOST_REASONS, 'rowid / 10')}, '')
   FROM profiles WHERE rowid % 10 = 2`,
  `UPDATE customers SET source = ${pick(SOURCES, 'rowid / 3')}, leadOn = ${dayAgo('rowid * 37 % 730 + 14')},
     decidedOn = iif(status = 'lead', '', ${dayAgo('rowid * 37 % 730')}), leadStage = iif(leadStage = '', 'won', leadStage),
     package = iif(status IN ('lead', 'lost'), '', ${pick(packages, 'rowid / 7')}),
     termEnd = iif(status = 'completed', ${dayAgo('rowid * 37 % 730 / 2')}, termEnd)`,
  `INSERT INTO tasks (id, created, profile, title, due, time)
   SELECT id, created, profile, 'Consultation', date(leadOn, '+5 days'), '10:00' FROM customers WHERE rowid % 3 > 0`,
  `INSERT INTO sales (id, created, customer, profile, package, matchmaker, source, soldOn, price, amount, renewal)
   SELECT ${NEW_ID}, created, c.id, profile, package, matchmaker, source, date(decidedOn, (value * 180) || ' days'),
     360000, 360000, value
   FROM customers AS c, ${upTo(2)} WHERE leadStage = 'won' AND (value = 0 OR c.rowid % 2 = 0 AND decidedOn < ${dayAgo('180')})`,
  `INSERT INTO instalments (id, created, customer, profile, sale, dueOn, amount, unpaid)
   SELECT ${NEW_ID}, created, customer, profile, sales.id, date(soldOn, value || ' months'), 60000,
     60000 * (date(soldOn, value || ' months') > ${dayAgo('sales.rowid % 20')})
   FROM sales, ${upTo(6)}`,
  `INSERT INTO payments (id, created, customer, profile, sale, package, matchmaker, source, amount, at, method)
   SELECT i.id, i.created, i.customer, i.profile, sale, package, matchmaker, source,
     iif(i.rowid % 97, i.amount, -i.amount), ${noonOn('dueOn')}, 'transfer'
   FROM instalments AS i JOIN sales ON sales.id = sale WHERE unpaid = 0`,
  `INSERT INTO ledger (id, created, customer, profile, kind, count, date, partner)
   SELECT ${NEW_ID}, created, c.id, profile, iif(value, 'used', 'granted'), iif(value, 1, 6),
     date(decidedOn, (value * (c.rowid % 20 + 10)) || ' days'), iif(value, ${NEW_ID}, '')
   FROM customers AS c, ${upTo(6)} WHERE leadStage = 'won'`,
  `INSERT INTO suggestions (id, created, customer, profile, candidate, status, at, reasons)
   SELECT m.id, m.created, c.id, profile, profileB, 'accepted', at, '[]'
   FROM customers AS c CROSS JOIN matches AS m ON profileA = profile WHERE leadStage = 'won'`,
  `UPDATE suggestions SET pitchedAt = ${noonOn(dayAgo('rowid * 37 % 730'))} WHERE status != 'proposed'`,
  `UPDATE matches SET metAt = at, endReason = iif(stage = 'ended', ${pick(END_REASONS, 'rowid')}, '')
   WHERE stage IN ('met', 'ended')`,
  `UPDATE swipes SET reason = ${pick(PASS_REASONS, 'rowid / 41')} WHERE rowid % 41 = 0 AND decision = 'pass'`,
  // An evening a week, with 40 guests and 10 rounds.
  `INSERT INTO evenings (id, created, name, startsAt, status, round)
   SELECT ${NEW_ID}, ${noonOn(dayAgo('value * 7'))}, 'Evening ' || value, ${noonOn(dayAgo('value * 7'))}, 'released', 10
   FROM ${upTo(104)}`,
  `INSERT INTO attendees (id, created, evening, profile, number, status)
   SELECT ${NEW_ID}, e.created, e.id, p.id, value, iif(value < 40, 'arrived', 'no-show')
   FROM evenings AS e, ${upTo(43)} CROSS JOIN profiles AS p ON p.rowid = e.rowid * 50 + value`,
  `INSERT INTO seats (id, created, evening, round, "table", a, b, answerA, answerB)
   SELECT ${NEW_ID}, a.created, a.evening, value + 1, a.number + 1, a.profile, b.profile,
     iif(random() % 3, 'pass', 'like'), iif(random() % 3, 'pass', 'like')
   FROM attendees AS a, ${upTo(10)}
   CROSS JOIN attendees AS b ON b.evening = a.evening AND b.number = 20 + (a.number + value) % 20 WHERE a.number < 20`,
];

export async function addBusinessYears({ server, matchmakers }: Agency) {
  const packages: string[] = [];
  for (const name of ['Classic', 'Signature', 'Bespoke'])
    packages.push((await addPackage(server.owner, { name })).id);
  for (const query of statements(matchmakers, packages))
    await server.admin.send('/api/sql', { method: 'POST', body: { query } });
}
