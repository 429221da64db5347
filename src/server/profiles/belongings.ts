import type { Id } from '@/domain/ids';
import { id, listOfValues } from '@/domain/validation/rules';
import { MOST_BULK_ROWS } from '@/protocol/lists';
import { AMONG_IDS } from '@/server/bulk';
import { readAll } from '@/server/http';
import { type Call, JsonText } from '@/server/route';
import { selectText } from '@/server/sql';

const countOf = (table: string, ...fields: string[]): string =>
  `'${table}', (SELECT count(*) FROM ${table} WHERE ${fields.map((field) => `${field} ${AMONG_IDS}`).join(' OR ')})`;

const BELONGINGS = `json_object(
  ${countOf('customers', 'profile')}, ${countOf('suggestions', 'profile', 'candidate')},
  ${countOf('swipes', 'swiper', 'target')}, ${countOf('matches', 'profileA', 'profileB')},
  ${countOf('notes', 'profile')},
  'photos', (SELECT coalesce(sum(json_array_length(photos)), 0) FROM profiles WHERE id ${AMONG_IDS}))`;

export function belongings({ app, sent }: Call<{ ids: readonly Id[] }>): JsonText {
  const { ids } = readAll({ ids: listOfValues(id, MOST_BULK_ROWS) }, sent);
  return new JsonText(selectText(app, BELONGINGS, { ids: JSON.stringify(ids) }));
}
