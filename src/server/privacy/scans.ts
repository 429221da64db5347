// An erasure searches whole tables, which takes too long to do while holding the write lock. So it searches
// beforehand, and inside its transaction looks only at what it found and at what has changed since.
import { type CollectionName, definitionOf } from '@/domain/collections';
import { HEAD } from '@/server/log/eventSql';
import type { App, Parameters } from '@/server/pocketbase';
import { quoted, selectNumber, selectText } from '@/server/sql';
import { ofCollection } from './blankLog';

export interface Scan {
  collection: CollectionName;
  /** Whether it reads the collection's rows, or its events in the log. */
  reads: 'rows' | 'events';
  /** It must depend on nothing but the row itself. */
  condition: string;
  parameters: Parameters;
}

/** A request's note, for one, can change without an event. Few such rows wait at a time. */
function hasUnloggedText(collection: CollectionName): boolean {
  const { freeText = [], unlogged = [] } = definitionOf(collection) ?? {};
  return freeText.some((field) => unlogged.includes(field));
}

export class Scans {
  private readonly shortlists = new Map<string, string>();

  /** A condition that finds the same rows as the scan's own, and quickly. Only the first call reads the table. */
  where(app: App, scan: Scan): string {
    if (scan.reads === 'rows' && hasUnloggedText(scan.collection)) return scan.condition;
    const key = JSON.stringify(scan);
    const shortlist = this.shortlists.get(key) ?? shortlistFor(app, scan);
    this.shortlists.set(key, shortlist);
    return `${shortlist} AND +(${scan.condition})`;
  }
}

function shortlistFor(app: App, { collection, reads, condition, parameters }: Scan): string {
  const [table, key, keyInLog] = reads === 'events' ? ['events', 'seq', 'seq'] : [collection, 'id', 'record'];
  const head = selectNumber(app, HEAD);
  const found = selectText(
    app,
    `SELECT json_group_array(${key}) FROM ${table} WHERE ${condition}`,
    parameters,
  );
  return `${key} IN (SELECT value FROM json_each(${quoted(found)})
    UNION ALL SELECT ${keyInLog} FROM events INDEXED BY idx_events_type WHERE ${ofCollection(collection)} AND seq > ${head})`;
}
