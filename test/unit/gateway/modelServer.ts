import type { AnyRow } from '@/domain/collections';
import { type Count, NO_TOTALS } from '@/domain/counters';
import type { Cursor, LogEvent } from '@/domain/event';
import type { Query } from '@/domain/query';
import type { EventsPage, Snapshot } from '@/protocol/log';

/** Small pages, so that a few events are enough to need several pulls. */
const PAGE = 5;

const AGENCY = { id: 'agency000000001', name: '', timeZone: 'UTC', phoneRegion: '', sample: true };

/** The server's contract in memory: a table of profiles and the log of its changes. */
export class ModelServer {
  events: LogEvent[] = [];
  rows = new Map<string, AnyRow>();
  private serial = 0;

  private log(type: string, record: string, data: object | null, by: number) {
    const counts: Count[] = by ? [['profiles', null, by]] : [];
    const [seq, tag] = [this.events.length + 1, `tag${(this.serial += 1)}`];
    this.events.push({ seq, tag, type, at: '', batch: '', counts, record, people: [], data: data as never });
  }

  private pick = (index: number) => [...this.rows.values()][index % this.rows.size];

  create() {
    const id = `p${String((this.serial += 1)).padStart(6, '0')}`;
    this.rows.set(id, { id, created: id, city: 'Ulm', heightCm: 0 });
    this.log('profile.created', id, this.rows.get(id)!, 1);
  }

  update(index: number, changes: object) {
    const row = this.pick(index);
    if (!row) return;
    this.rows.set(row.id, { ...row, ...changes });
    this.log('profile.updated', row.id, changes, 0);
  }

  remove(index: number) {
    const row = this.pick(index);
    if (!row) return;
    this.rows.delete(row.id);
    this.log('profile.deleted', row.id, null, -1);
  }

  /** Takes a backup, and gives the function that restores it. */
  backUp() {
    const [events, rows] = [[...this.events], new Map(this.rows)];
    return () => Object.assign(this, { events: [...events], rows: new Map(rows) });
  }

  head(): Cursor {
    const { seq = 0, tag = '' } = this.events.at(-1) ?? {};
    return { seq, tag };
  }

  snapshot(): Snapshot {
    const { seq: head, tag } = this.head();
    const totals = { ...NO_TOTALS, profiles: this.rows.size };
    const events = this.events.slice(-PAGE);
    return {
      head,
      tag,
      now: Date.now(),
      role: 'owner',
      totals,
      activity: [],
      agency: AGENCY,
      events,
      people: [],
    };
  }

  after({ seq, tag }: Cursor): EventsPage {
    const reset = seq > 0 && this.events[seq - 1]?.tag !== tag;
    const events = reset ? [] : this.events.slice(seq, seq + PAGE);
    return {
      after: { seq, tag },
      events,
      head: this.events.length,
      reset,
      now: Date.now(),
      role: 'owner',
      people: [],
    };
  }

  /** Newest first, which is the only order that these tests ask for. */
  list({ where = [], page = 1, perPage = 30 }: Query): AnyRow[] {
    const matching = [...this.rows.values()].filter((row) =>
      where.every((condition) => 'field' in condition && row[condition.field] === condition.value),
    );
    return matching.reverse().slice((page - 1) * perPage, page * perPage);
  }
}
