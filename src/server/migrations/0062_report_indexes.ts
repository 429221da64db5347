import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const SPLITS = 'matchmaker, package, source';

// Each holds all that a year's report reads of its rows, so the report need not visit the tables.
const INDEXES = [
  `CREATE INDEX _ledger_used ON ledger (customer, date) WHERE kind = 'used'`,
  `CREATE INDEX _seats_mutual ON seats (evening, a, b, answerA, answerB) WHERE answerA = 'like' AND answerB = 'like'`,
  `CREATE INDEX _payments_cash ON payments (at, amount, ${SPLITS})`,
  `CREATE INDEX _payments_refunded ON payments (at, amount, corrects, id) WHERE amount < 0`,
  `CREATE INDEX _instalments_unpaid ON instalments (dueOn, sale, unpaid) WHERE unpaid > 0`,
  `CREATE INDEX _customers_enquired ON customers (leadOn, ${SPLITS})`,
  `CREATE INDEX _customers_decided ON customers (leadStage, decidedOn, lostReason, ${SPLITS})`,
  `CREATE INDEX _matches_introduced_pairs ON matches (introducedAt, profileA, profileB, id) WHERE introducedAt != ''`,
  `CREATE INDEX _matches_booked ON matches (dateAt, stage, metAt, dateNumber, verdictA, verdictB) WHERE dateAt != ''`,
];

migrate((app) => {
  for (const sql of INDEXES) app.db().newQuery(sql).execute();
});
