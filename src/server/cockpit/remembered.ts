// Every screen asks for the board after the same event. A figure is read once for all of them.
import { COLLECTION_NAMES, type CollectionName } from '@/domain/collections';
import { CHANGES, eventType } from '@/domain/event';
import type { FigureName } from '@/domain/figures/catalogue';
import { SECOND_MS } from '@/domain/time';
import { ROWS } from '@/server/figures/rows';
import type { App } from '@/server/pocketbase';
import { selectText } from '@/server/sql';

export const typesOf = (collections: readonly CollectionName[]): string[] =>
  collections.flatMap((name) => CHANGES.map((change) => eventType(name, change)));

/** The collections that the figures' SQL reads. Any split may read contracts too, and any day the agency's zone. */
export function sourcesOf(figures: readonly FigureName[]): CollectionName[] {
  const words = new Set(JSON.stringify(figures.map((figure) => ROWS[figure])).split(/\W+/));
  return COLLECTION_NAMES.filter((name) => words.has(name) || name === 'agency' || name === 'customers');
}

/** Changes with each event of these types. */
export const latestOf = (app: App, types: readonly string[]): string =>
  selectText(app, `SELECT max((SELECT max(seq) FROM events WHERE type = value)) FROM json_each({:types})`, {
    types: JSON.stringify(types),
  });

/** After a reading, it rests nine times as long, so that it takes at most a tenth of one core. */
const REST = 9;

/** After this long, a reading that another request began is no longer waited for. */
const LONGEST_READING_MS = 20 * SECOND_MS;

interface Version {
  /** What is asked for, such as the day and the tiles. A change in it is answered at once. */
  question: string;
  /** Changes whenever the answer may have. A change in it waits for the end of the rest. */
  latest: string;
}

interface Entry<Value> extends Version {
  value: Value;
  restsUntilMs: number;
}

export interface Remembered<Value> {
  value: Value;
  isBehind: boolean;
}

/** `key` is one of a fixed set, since each entry is kept for good. */
export function remembered<Value>(
  app: App,
  key: string,
  { question, latest }: Version,
  read: () => Value,
): Remembered<Value> {
  const [store, name, startMs] = [app.store(), `matchdeck.board.${key}`, Date.now()];
  const keep = (entry: Entry<Value>): void => store.set(name, JSON.stringify(entry));
  const kept = JSON.parse((store.get(name) as string | null) ?? 'null') as Entry<Value> | null;
  if (kept?.question === question && (kept.latest === latest || startMs < kept.restsUntilMs))
    return { value: kept.value, isBehind: kept.latest !== latest };
  // While this request reads, the others get the old value and ask again.
  if (kept) keep({ ...kept, question, latest: 'being read', restsUntilMs: startMs + LONGEST_READING_MS });
  try {
    const value = read();
    const endMs = Date.now();
    keep({ question, latest, value, restsUntilMs: endMs + REST * (endMs - startMs) });
    return { value, isBehind: false };
  } catch (error) {
    // Otherwise the old value would go on being served, and the screens would take it for live.
    if (kept) keep(kept);
    throw error;
  }
}
