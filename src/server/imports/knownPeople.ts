// Everyone whom a row can be about, as a `PeoplePage`.
const PEOPLE_PER_PAGE = 20_000;

const eventsOf = (person: string, type: string): string =>
  `FROM _event_people CROSS JOIN events AS own USING (seq) WHERE person = ${person} AND +own.type = '${type}'`;

/** A merge deletes the twin, then changes the survivor, then is recorded. The log has both as they were. */
const MERGES = `
  SELECT merges.profile, merges.twin, (SELECT min(seq) ${eventsOf('merges.profile', 'merge.created')} AND record = merges.id) AS recorded,
    (SELECT max(seq) ${eventsOf('merges.twin', 'profile.deleted')} AND record = merges.twin) AS deleted
  FROM merges CROSS JOIN profiles ON profiles.id = merges.profile WHERE {:after} = ''`;

const UNMERGED = `
  SELECT json_group_array(json_object('survivor', merged.profile, 'was', json_set(own."before", '$.id', own.record)))
  FROM (${MERGES}) AS merged
  CROSS JOIN _event_people AS named ON person = merged.profile AND named.seq BETWEEN deleted AND recorded
  CROSS JOIN events AS own ON own.seq = named.seq
  WHERE +own.type GLOB 'profile.*' AND own."before" IS NOT NULL`;

export const PEOPLE = `
  SELECT json_object('people', json_group_array(json_array(id, ref, email, phone, sortName)),
    'unmerged', json((${UNMERGED})), 'more', json(iif(count(*) = ${PEOPLE_PER_PAGE}, 'true', 'false')))
  FROM (SELECT id, ref, email, phone, sortName FROM profiles WHERE id > {:after} ORDER BY id LIMIT ${PEOPLE_PER_PAGE})`;
