import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { emptyValues, type Now, type Problems } from '@/domain/validation/rules';
import { sameValue } from '@/domain/write';
import type { IngestReply } from '@/protocol/api';
import { type App, pb } from '@/server/pocketbase';
import { refuseAny } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { execute, NOW } from '@/server/sql';
import { derivedFields } from '@/server/writes/profileRules';
import { addProblems } from './checkRows';

const COLUMNS = [...Object.keys(PROFILE_RULES), 'sortName', 'searchWords'];

const UPSERT = `
  INSERT INTO profiles (created, ${COLUMNS.join(', ')})
  SELECT ${NOW}, ${COLUMNS.map((column) => `value ->> '${column}'`).join(', ')} FROM jsonb_each({:rows}) WHERE true
  ON CONFLICT (id) DO UPDATE SET ${COLUMNS.map((column) => `${column} = excluded.${column}`).join(', ')}`;

/** The same row gets the same id, which is what makes a row without an id or a ref safe to send twice. */
const idFor = (sent: Partial<Profile>): Id => pb.$security.sha256(JSON.stringify(sent)).slice(0, 15);

function findStored(app: App, rows: readonly Partial<Profile>[], ids: readonly Id[]): Profile[] {
  const condition = `id IN (SELECT value FROM json_each({:ids}))
    OR ref != '' AND ref IN (SELECT value FROM json_each({:refs}))`;
  const refs = rows.flatMap(({ ref }) => ref || []);
  return selectRows(app, 'profiles', condition, { ids: JSON.stringify(ids), refs: JSON.stringify(refs) });
}

export function ingestProfiles(
  app: App,
  rows: readonly Partial<Profile>[],
  now: Now,
): IngestReply['profiles'] {
  if (rows.length === 0) return { created: 0, updated: 0, unchanged: 0, ids: [] };
  const proposedIds = rows.map((sent) => sent.id || idFor(sent));
  const stored = new Map(findStored(app, rows, proposedIds).map((profile) => [profile.id, profile]));
  const idByRef = new Map([...stored.values()].map(({ id, ref }) => [ref, id]));
  const merged = new Map<Id, Profile>();
  const problems: Problems = {};

  const ids = rows.map((sent, index) => {
    const holderOfRef = sent.ref ? idByRef.get(sent.ref) : undefined;
    const id = sent.id || holderOfRef || proposedIds[index] || '';
    const earlier = merged.get(id) ?? stored.get(id) ?? (emptyValues(PROFILE_RULES) as unknown as Profile);
    const profile = { ...earlier, ...sent, id, custom: { ...earlier.custom, ...sent.custom } };
    addProblems(problems, 'profiles', index, profileProblems(profile, now));
    if (holderOfRef && holderOfRef !== id)
      addProblems(problems, 'profiles', index, { ref: 'Another profile has it.' });
    idByRef.set(profile.ref, id);
    merged.set(id, Object.assign(profile, derivedFields(profile)));
    return id;
  });
  refuseAny(problems);

  const differs = (profile: Profile): boolean => {
    const before = stored.get(profile.id);
    return !before || !sameValue({ ...before, ...derivedFields(before) }, profile);
  };
  const changed = [...merged.values()].filter(differs);
  if (changed.length > 0) execute(app, UPSERT, { rows: JSON.stringify(changed) });
  const created = changed.filter(({ id }) => !stored.has(id)).length;
  return { created, updated: changed.length - created, unchanged: rows.length - changed.length, ids };
}
