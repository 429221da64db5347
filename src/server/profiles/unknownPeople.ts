import type { Id } from '@/domain/ids';
import type { Problems } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { App } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';

export const missingProfiles = (app: App, ids: readonly Id[]): Id[] =>
  selectColumn(
    app,
    'SELECT value FROM json_each({:ids}) WHERE NOT EXISTS (SELECT 1 FROM profiles WHERE id = value)',
    {
      ids: JSON.stringify(ids),
    },
  );

/** A problem for each field whose id names no profile. */
export function unknownPeople(app: App, idsByField: Record<string, Id>): Problems {
  const missing = missingProfiles(app, Object.values(idsByField));
  const fields = Object.entries(idsByField).filter(([, id]) => missing.includes(id));
  return Object.fromEntries(fields.map(([field]) => [field, UNKNOWN_PERSON]));
}
