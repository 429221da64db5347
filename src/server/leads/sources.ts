import type { Id } from '@/domain/ids';
import { sourceKey } from '@/domain/leads/lead';
import type { App } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';

const IN_USE = `SELECT source FROM customers WHERE source > '' AND id != {:except} GROUP BY source ORDER BY count(*) DESC`;

/** The commonest first. */
export const sourcesInUse = (app: App, except: Id = ''): string[] => selectColumn(app, IN_USE, { except });

/** Gives each source the spelling that it had first. Leaving a customer out lets staff respell one that only they have. */
export function sourceSpeller(app: App, except?: Id): (source: string) => string {
  const spellings = new Map<string, string>();
  function spell(source: string): string {
    const key = sourceKey(source);
    if (!spellings.has(key)) spellings.set(key, source);
    return spellings.get(key) ?? source;
  }
  sourcesInUse(app, except).forEach(spell);
  return spell;
}
