import type { Id } from '@/domain/ids';
import type { Outcome } from '@/domain/imports/requests';
import type { Profile } from '@/domain/profile';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { emptyValues, type Now, type Problems } from '@/domain/validation/rules';
import { sameValue, type Values } from '@/domain/values';
import type { IngestReply } from '@/protocol/ingest';
import { AMONG_IDS, insertAll, updateAll } from '@/server/bulk';
import { type App, pb } from '@/server/pocketbase';
import { derivedFields } from '@/server/profiles/profileRules';
import { refuseAny } from '@/server/refusals';
import { loggedFields, rowSql } from '@/server/rows';
import { selectNumber, selectText } from '@/server/sql';
import { addProblems } from './checkRows';
import { towardsSurvivors } from './survivors';

type Sent = Partial<Profile>;

/** What a list of rows would do to the stored profiles. */
export interface ProfileChanges {
  ids: Id[];
  outcomes: Outcome[];
  /** Why each refused row was, by its place. */
  problems: Map<number, Problems>;
  /** Whether the stored profiles still are as they were when this was worked out. */
  stillHolds(transaction: App): boolean;
  write(transaction: App): void;
}

/** The same row gets the same id, which is what makes a row without an id or a ref safe to send twice. */
const idFor = (sent: Sent): Id => pb.$security.sha256(JSON.stringify(sent)).slice(0, 15);

const storedSql = (app: App): string => `
  SELECT json_group_array(${rowSql(loggedFields(app, 'profiles'), 'profiles')}) FROM profiles
  WHERE id ${AMONG_IDS} OR ref != '' AND ref IN (SELECT value FROM json_each({:refs}))`;

/** The fields in which `sent` has news. An age does not displace a birth date. */
function newsIn(sent: Sent, earlier: Profile): Sent {
  const news: Values = {};
  for (const field of Object.keys(sent) as (keyof Profile)[]) {
    const value = field === 'custom' ? { ...earlier.custom, ...sent.custom } : sent[field];
    const isImplied = field === 'id' || (field === 'birthYear' && (sent.birthDate ?? earlier.birthDate));
    if (!isImplied && !sameValue(value, earlier[field])) news[field] = value;
  }
  return news;
}

/** It only reads, so that the costly part of a request need not hold up other writers. */
export function compareProfiles(app: App, rows: readonly Sent[], now: Now): ProfileChanges {
  const blank = emptyValues(PROFILE_RULES) as unknown as Profile;
  const proposedIds = rows.map((sent) => sent.id || idFor(sent));
  const keys = {
    ids: JSON.stringify(proposedIds),
    refs: JSON.stringify(rows.flatMap(({ ref }) => ref || [])),
  };
  const query = storedSql(app);
  const storedJson = selectText(app, query, keys);
  const stored = new Map((JSON.parse(storedJson) as Profile[]).map((profile) => [profile.id, profile]));
  const idByRef = new Map([...stored.values()].map(({ id, ref }) => [ref, id]));
  const merged = new Map<Id, Sent>();
  const wholes = new Map<Id, Profile>();
  const firstRows = new Map<Id, number>();
  const problems = new Map<number, Problems>();
  // Rows stay as sparse as they were sent: copying thirty fields for each is slow in this engine.
  const over = (base: Profile, values: Sent): Profile =>
    Object.assign(Object.create(base) as Profile, values);

  const ids = rows.map((sent, index) => {
    const holderOfRef = sent.ref ? idByRef.get(sent.ref) : undefined;
    const id = sent.id || holderOfRef || proposedIds[index] || '';
    const earlier = merged.get(id);
    const values = earlier ? { ...earlier, ...sent, custom: { ...earlier.custom, ...sent.custom } } : sent;
    const whole = over(stored.get(id) ?? blank, values);
    const wrong =
      holderOfRef && holderOfRef !== id ? { ref: 'Another profile has it.' } : profileProblems(whole, now);
    if (Object.keys(wrong).length > 0) problems.set(index, wrong);
    else {
      if (sent.ref) idByRef.set(sent.ref, id);
      if (!earlier) firstRows.set(id, index);
      merged.set(id, values);
      wholes.set(id, whole);
    }
    return id;
  });

  const outcomes = rows.map((_, index): Outcome => {
    const wrong = problems.get(index);
    return wrong ? { result: 'refused', remark: Object.values(wrong).join(' ') } : { result: 'unchanged' };
  });
  const [added, changed]: [Sent[], Sent[]] = [[], []];
  merged.forEach((values, id) => {
    const before = stored.get(id);
    const news = before ? newsIn(values, before) : values;
    const fields = before && Object.keys(news);
    if (fields?.length === 0) return;
    outcomes[firstRows.get(id) as number] = fields ? { result: 'updated', fields } : { result: 'created' };
    const derived = derivedFields(before ? over(before, news) : (wholes.get(id) as Profile));
    (before ? changed : added).push({ ...news, id, ...derived });
  });
  const addedJson = JSON.stringify(added);

  return {
    ids,
    outcomes,
    problems,
    stillHolds: (transaction) => selectText(transaction, query, keys) === storedJson,
    write(transaction) {
      updateAll(transaction, 'profiles', changed);
      insertAll(transaction, 'profiles', { ...blank, ...derivedFields(blank) }, addedJson);
    },
  };
}

const MERGE_COUNT = 'SELECT count(*) FROM merges';

/** Compares now, and gives the step that writes. That compares again only if someone came in between. */
export function prepareProfiles(
  app: App,
  rows: readonly Sent[],
  now: Now,
): (transaction: App) => IngestReply['profiles'] {
  if (rows.length === 0) return () => ({ created: 0, updated: 0, unchanged: 0, ids: [] });
  const compare = (reader: App, merges: number): ProfileChanges =>
    compareProfiles(reader, merges > 0 ? towardsSurvivors(reader, rows, idFor) : rows, now);
  const mergesBefore = selectNumber(app, MERGE_COUNT);
  const prepared = compare(app, mergesBefore);
  return (transaction) => {
    const merges = selectNumber(transaction, MERGE_COUNT);
    const changes =
      merges === mergesBefore && prepared.stillHolds(transaction) ? prepared : compare(transaction, merges);
    const problems: Problems = {};
    changes.problems.forEach((wrong, index) => addProblems(problems, 'profiles', index, wrong));
    refuseAny(problems);
    changes.write(transaction);
    const count = (wanted: Outcome['result']): number =>
      changes.outcomes.filter(({ result }) => result === wanted).length;
    return {
      created: count('created'),
      updated: count('updated'),
      unchanged: count('unchanged'),
      ids: changes.ids,
    };
  };
}
