// PocketBase logs a request when it ends, and writes its lines seconds later. So lines are cleaned twice over:
// those that are stored, at once, and those of requests that had begun by then, as they arrive.
import type { Id } from '@/domain/ids';
import type { App } from '@/server/pocketbase';
import { quoted } from '@/server/sql';
import { type Connection, forgetSamples, rewriteFile } from './databaseFile';

/** Covers the rest of the erasure, and requests that set out just before it answered. */
const GRACE_SECONDS = 60;

const withoutQuery = (url: string): string => `substr(${url}, 1, instr(${url} || '?', '?') - 1)`;

/** A script's filter or a refusal may quote anyone, in any encoding, so all of them go. */
const cleaned = (line: string): string => `${withoutQuery(`${line}.message`)},
  json_replace(json_remove(${line}.data, '$.error', '$.details'),
    '$.url', ${withoutQuery(`(${line}.data ->> 'url')`)}, '$.referer', ${withoutQuery(`(${line}.data ->> 'referer')`)})`;

/** But for the line that shows who erased them. */
const namesOneOf = (people: string, line: string): string => `${line}.message NOT GLOB '*/erase' AND EXISTS (
  SELECT 1 FROM ${people} WHERE instr(${line}.message, person) OR instr(${line}.data, person))`;

const BEGAN = `unixepoch(NEW.created) - coalesce(NEW.data ->> 'execTime', 0) / 1000`;

/** Before the insert, since a line that was stored and then changed would leave its bytes behind. */
const GUARD = `
  CREATE TABLE IF NOT EXISTS _erased_lately (person TEXT, until INTEGER);
  DELETE FROM _erased_lately WHERE until < unixepoch('now', '-1 day');
  CREATE TRIGGER IF NOT EXISTS matchdeck_late_line BEFORE INSERT ON _logs
  WHEN ${BEGAN} <= (SELECT max(until) FROM _erased_lately) BEGIN
    INSERT INTO _logs (id, created, level, message, data)
    SELECT NEW.id, NEW.created, NEW.level, ${cleaned('NEW')} WHERE NOT (${namesOneOf('_erased_lately', 'NEW')});
    SELECT RAISE(IGNORE);
  END`;

const PEOPLE = '(SELECT value AS person FROM json_each({:people}))';

const REMEMBER = `INSERT INTO _erased_lately SELECT person, unixepoch() + ${GRACE_SECONDS} FROM ${PEOPLE}`;

const DELETE_STORED = `WITH erased AS MATERIALIZED ${PEOPLE} DELETE FROM _logs WHERE ${namesOneOf('erased', '_logs')}`;

const CLEAN_STORED = `
  UPDATE _logs SET (message, data) = (${cleaned('_logs')})
  WHERE instr(message, '?') OR instr(data, '?') OR data ->> 'error' IS NOT NULL`;

const logOf = (app: App): Connection =>
  (app as unknown as { auxNonconcurrentDB(): Connection }).auxNonconcurrentDB();

/** For an address that holds a secret. A route's middleware would miss other methods, and requests over the rate limit. */
export function keepOutOfRequestLog(app: App, name: string, path: string): void {
  const trigger = `CREATE TRIGGER IF NOT EXISTS matchdeck_${name} BEFORE INSERT ON _logs
    WHEN instr(NEW.message || NEW.data, ${quoted(path)}) BEGIN SELECT RAISE(IGNORE); END`;
  logOf(app).newQuery(trigger).execute();
}

export function sweepRequestLog(app: App, people: readonly Id[]): void {
  const log = logOf(app);
  log.newQuery(GUARD).execute();
  const parameters = { people: JSON.stringify(people) };
  for (const query of [REMEMBER, DELETE_STORED]) log.newQuery(query).bind(parameters).execute();
  log.newQuery(CLEAN_STORED).execute();
  forgetSamples(log);
  rewriteFile(log);
}
