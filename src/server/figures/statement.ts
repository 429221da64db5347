import type { CalendarDate, Instant } from '@/domain/time';
import { agencyTimeZone, dayStart, nowAt } from '@/server/clock';
import type { App, Parameters } from '@/server/pocketbase';
import { selectJson } from '@/server/sql';

/** SQL that gives one JSON text, and what to make of it. */
export interface Query<Value> {
  sql: string;
  read(found: never): Value;
}

export const jsonQuery = <Value>(sql: string): Query<Value> => ({ sql, read: (found: Value) => found });

/** Collects the values of one SELECT. It reads at a single instant, and never waits for the writer. */
export class Statement {
  readonly today: CalendarDate;
  private readonly timeZone: string;
  private readonly parameters: Parameters;
  private readonly dayStarts = new Map<CalendarDate, Instant>();
  private readonly tables = new Set<string>();
  private bound = 0;

  constructor(private readonly app: App) {
    this.today = nowAt(app).today;
    this.timeZone = agencyTimeZone(app);
    this.parameters = { today: this.today };
  }

  bind(value: string | number): string {
    const name = `value${(this.bound += 1)}`;
    this.parameters[name] = value;
    return `{:${name}}`;
  }

  /** Takes `name AS (SELECT …)`. */
  define(table: string): void {
    this.tables.add(table);
  }

  startOf(day: CalendarDate): Instant {
    const start = this.dayStarts.get(day) ?? dayStart(day, this.timeZone);
    this.dayStarts.set(day, start);
    return start;
  }

  select<Values extends readonly unknown[]>(queries: {
    [Index in keyof Values]: Query<Values[Index]>;
  }): Values {
    const list = queries.map(({ sql }) => `(${sql})`).join(` || ',' || `) || `''`;
    const tables = this.tables.size > 0 ? `WITH ${Array.from(this.tables).join(', ')}` : '';
    const found =
      selectJson<never[]>(this.app, `${tables} SELECT '[' || ${list} || ']'`, this.parameters) ?? [];
    return found.map((value, index) => queries[index]?.read(value)) as unknown as Values;
  }
}
