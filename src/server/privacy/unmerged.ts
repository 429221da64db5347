// What the log remembers of profiles that were merged.
const eventsOf = (person: string, type: string): string =>
  `FROM _event_people CROSS JOIN events AS own USING (seq) WHERE person = ${person} AND +own.type = '${type}'`;

/** A merge deletes the twin, then changes the survivor, then is recorded. The log has both as they were. */
const MERGES = `
  SELECT merges.profile, merges.twin, (SELECT min(seq) ${eventsOf('merges.profile', 'merge.created')} AND record = merges.id) AS recorded,
    (SELECT max(seq) ${eventsOf('merges.twin', 'profile.deleted')} AND record = merges.twin) AS deleted
  FROM merges CROSS JOIN profiles ON profiles.id = merges.profile`;

/** A list of `Unmerged`, from the merges that meet the condition. */
export const unmergedSql = (condition: string): string => `
  SELECT json_group_array(json_object('survivor', merged.profile, 'was', json_set(own."before", '$.id', own.record)))
  FROM (${MERGES} WHERE ${condition}) AS merged
  CROSS JOIN _event_people AS named ON person = merged.profile AND named.seq BETWEEN deleted AND recorded
  CROSS JOIN events AS own ON own.seq = named.seq
  WHERE +own.type GLOB 'profile.*' AND own."before" IS NOT NULL`;
