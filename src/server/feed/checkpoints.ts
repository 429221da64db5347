// Every so many events, the counters that have changed are copied. A counter's past value is then its last
// copy plus the counts of the few events after it, however long the log is.
import { KEPT_MINUTES, QUARTER } from '@/domain/counters';
import type { ServerModule } from '@/server/module';

const CHECKPOINT_EVERY = 2048;

/** Whether a screen holds the bucket at `nowMinute`. One that is too old then is too old at any later moment. */
const isHeld = (nowMinute: string): string => `(
  span = 0 OR span = 1 AND minute >= ${nowMinute} - ${KEPT_MINUTES[1]}
  OR span = ${QUARTER} AND minute >= ${nowMinute} - ${KEPT_MINUTES[QUARTER]})`;

/** What the events with `after < seq <= upTo` add to each bucket. */
const stepsSql = (after: string, upTo: string, nowMinute: string): string => `
  SELECT * FROM (
    SELECT span, iif(span = 0, 0, counted.minute / span * span) AS minute, name, step
    FROM (
      SELECT entry.value ->> 0 AS name, entry.value ->> 1 AS minute, sum(entry.value ->> 2) AS step
      FROM events, json_each(events.counts) AS entry WHERE seq > ${after} AND seq <= ${upTo} GROUP BY 1, 2
    ) AS counted CROSS JOIN (SELECT 0 AS span UNION ALL SELECT 1 UNION ALL SELECT ${QUARTER}))
  WHERE ${isHeld(nowMinute)}`;

const copiedValueSql = (bucket: string, seq: string): string => `coalesce((
  SELECT value FROM _checkpoints AS copy
  WHERE (copy.span, copy.minute, copy.name) = (${bucket}.span, ${bucket}.minute, ${bucket}.name) AND copy.seq <= ${seq}
  ORDER BY copy.seq DESC LIMIT 1), 0)`;

function checkpointSql(seq: string): string {
  const minute = `(SELECT unixepoch(at) / 60 FROM events WHERE seq = ${seq})`;
  return `
    INSERT INTO _checkpoints
    SELECT span, minute, name, ${seq}, ${copiedValueSql('changed', `${seq} - 1`)} + sum(step)
    FROM (${stepsSql(`${seq} - ${CHECKPOINT_EVERY}`, seq, minute)}) AS changed GROUP BY span, minute, name`;
}

export const checkpoints: ServerModule = {
  triggers: () => ({
    events_checkpoint: `AFTER INSERT ON events WHEN NEW.seq % ${CHECKPOINT_EVERY} = 0 BEGIN ${checkpointSql('NEW.seq')}; END`,
  }),
};

/** A query for the buckets that a screen held at `nowMinute`, after event `seq`. */
export function bucketsAtSql(seq: number, nowMinute: number): string {
  const checkpoint = String(seq - (seq % CHECKPOINT_EVERY));
  // No counter runs more than a day ahead of the log, and later years are not worth reading.
  const lastMinute = nowMinute + 24 * 60;
  const copies = ([0, 1, QUARTER] as const).map(
    (span) => `
      SELECT span, minute, name, ${copiedValueSql('bucket', checkpoint)} AS step FROM _counters AS bucket
      WHERE span = ${span} AND minute BETWEEN ${span && nowMinute - KEPT_MINUTES[span]} AND ${lastMinute}`,
  );
  return `
    SELECT span, minute, name, sum(step) AS value
    FROM (${[...copies, stepsSql(checkpoint, String(seq), String(nowMinute))].join(' UNION ALL ')})
    GROUP BY span, minute, name HAVING value != 0`;
}
