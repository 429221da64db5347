import type { Id } from '@/domain/ids';
import { type App, pb } from '@/server/pocketbase';
import { type Connection, hasRow, rewriteFile } from './databaseFile';

interface Logging {
  auxNonconcurrentDB(): Connection;
  logger(): { handler(): { writeAll(context: object): void } };
}

const { sleep } = pb as unknown as { sleep(milliseconds: number): void };

const POLL_MS = 20;

/** Longer than PocketBase ever holds a line back. Only a log that is switched off takes all of it. */
const FLUSH_MS = 5000;

/** The latest lines are in memory, and are written in the background. Once ours is there, so are they. */
function flush(app: App, log: Connection): void {
  const message = `An erasure clears this log (${pb.$security.randomString(8)})`;
  app.logger().warn(message);
  (app as unknown as Logging).logger().handler().writeAll(new pb.Context());
  const ours =
    'SELECT 1 FROM (SELECT message FROM _logs ORDER BY rowid DESC LIMIT 1000) WHERE message = {:message}';
  for (let waited = 0; waited < FLUSH_MS && !hasRow(log, ours, { message }); waited += POLL_MS)
    sleep(POLL_MS);
}

const withoutQuery = (url: string): string => `substr(${url}, 1, instr(${url} || '?', '?') - 1)`;

/** A script's filter or a refusal may quote anyone, in any encoding, so all of them go. */
const SCRUB_REQUESTS = `
  UPDATE _logs SET message = ${withoutQuery('message')},
    data = json_replace(json_remove(data, '$.error', '$.details'),
      '$.url', ${withoutQuery(`(data ->> 'url')`)}, '$.referer', ${withoutQuery(`(data ->> 'referer')`)})
  WHERE data ->> 'type' = 'request' AND (instr(data, '?') OR data ->> 'error' IS NOT NULL)`;

export function sweepRequestLog(app: App, people: readonly Id[]): void {
  const log = (app as unknown as Logging).auxNonconcurrentDB();
  flush(app, log);
  for (const id of people)
    log
      .newQuery('DELETE FROM _logs WHERE instr(message, {:id}) OR instr(data, {:id})')
      .bind({ id })
      .execute();
  log.newQuery(SCRUB_REQUESTS).execute();
  rewriteFile(log);
}
