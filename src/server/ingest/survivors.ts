// An integration goes on using the id and the ref of a profile that was merged away.
import type { Id } from '@/domain/ids';
import { newSinceMerges, type Unmerged } from '@/domain/privacy/unmerged';
import type { Profile } from '@/domain/profile';
import { AMONG_IDS } from '@/server/bulk';
import type { App } from '@/server/pocketbase';
import { unmergedSql } from '@/server/privacy/unmerged';
import { missingProfiles } from '@/server/profiles/unknownPeople';
import { selectColumn, selectJson } from '@/server/sql';

type Sent = Partial<Profile>;

const SURVIVORS = `
  SELECT json_group_array(json_array(twin, profile))
  FROM merges CROSS JOIN profiles ON profiles.id = merges.profile WHERE twin ${AMONG_IDS}`;

/** By the twin's id. Ask only about ids that no profile has. */
export const survivorsOf = (app: App, gone: readonly Id[]): Map<Id, Id> =>
  new Map(selectJson<[Id, Id][]>(app, SURVIVORS, { ids: JSON.stringify(gone) }));

const FREE_REFS = `
  SELECT value FROM json_each({:refs}) WHERE NOT EXISTS (SELECT 1 FROM profiles WHERE ref = value AND ref != '')`;

const FORMER_HOLDERS = `
  SELECT json_group_array(json_array(value ->> '$.was.ref', value ->> 'survivor')) FROM json_each((${unmergedSql('true')}))
  WHERE value ->> '$.was.ref' IN (SELECT value FROM json_each({:refs}))`;

/** By each ref that a merge left behind, and that nobody has taken since. */
function survivorsByRef(app: App, refs: readonly string[]): Map<string, Id> {
  const free = selectColumn<string>(app, FREE_REFS, { refs: JSON.stringify(refs) });
  if (free.length === 0) return new Map();
  return new Map(selectJson<[string, Id][]>(app, FORMER_HOLDERS, { refs: JSON.stringify(free) }));
}

export const MERGED_AWAY = 'This person is stored already. Send changes to the ingest route.';

/** Created again, they would be without whatever they have withdrawn since. */
export const wasMergedAway = (app: App, { id, ref }: Profile): boolean =>
  survivorsOf(app, [id]).size > 0 || (ref !== '' && survivorsByRef(app, [ref]).size > 0);

/** A row about a twin becomes one about the survivor, with only what is new since the merge. */
export function towardsSurvivors(
  app: App,
  rows: readonly Sent[],
  idFor: (sent: Sent) => Id,
): readonly Sent[] {
  const ids = rows.map((sent) => sent.id || (sent.ref ? '' : idFor(sent)));
  const byId = survivorsOf(app, missingProfiles(app, ids.filter(Boolean)));
  const byRef = survivorsByRef(
    app,
    rows.flatMap(({ id, ref }) => (!id && ref) || []),
  );
  if (byId.size + byRef.size === 0) return rows;
  const survivors = { ids: JSON.stringify([...byId.values(), ...byRef.values()]) };
  const unmerged = selectJson<Unmerged[]>(app, unmergedSql(`merges.profile ${AMONG_IDS}`), survivors) ?? [];
  return rows.map((sent, index) => {
    const id = ids[index] ? byId.get(ids[index]) : byRef.get(sent.ref ?? '');
    if (!id) return sent;
    const olds = unmerged.filter(({ survivor }) => survivor === id).map(({ was }) => was);
    return { ...newSinceMerges(sent, olds), id };
  });
}
