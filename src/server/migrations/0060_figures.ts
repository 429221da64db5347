import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

// Each holds only the rows that its figure counts, so a plain swipe or match costs no more to write.
const INDEXES = [
  `CREATE INDEX _swipes_reasoned ON swipes (at, swiper, reason, decision) WHERE reason != '' AND decision = 'pass'`,
  `CREATE INDEX _suggestions_pitched ON suggestions (pitchedAt, customer, profile, candidate) WHERE pitchedAt != ''`,
  `CREATE INDEX _matches_met ON matches (metAt, profileA, profileB, id, stage, endedFrom) WHERE metAt != ''`,
];

migrate((app) => {
  for (const sql of INDEXES) app.db().newQuery(sql).execute();
});
