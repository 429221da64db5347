import type { Id } from '@/domain/ids';
import type { Outcome } from '@/domain/imports/requests';
import type { Profile } from '@/domain/profile';
import { keepingEveryNo } from '@/domain/standingNo';
import { toInstant } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { emptyValues, hasProblems, type Now, type Problems } from '@/domain/validation/rules';
import { sameValue, type Values } from '@/domain/values';
import { AMONG_IDS, insertAll, updateAll } from '@/server/bulk';
import { type Caller, SERVER } from '@/server/caller';
import { type App, pb } from '@/server/pocketbase';
import { ERASED, erasedAmong } from '@/server/profiles/erasedPeople';
import type { Locator } from '@/server/profiles/locations';
import { derivedFields } from '@/server/profiles/profileRules';
import { answerChecker } from '@/server/profiles/questions';
import { loggedFields, rowSql } from '@/server/rows';
import { selectText } from '@/server/sql';
import { closedTo, leaveCardToStaff, SENT_BY_ANOTHER } from './senders';

type Sent = Partial<Profile>;

/** What a list of rows would do to the stored profiles. */
export interface ProfileChanges {
  ids: Id[];
  outcomes: Outcome[];
  /** Why each refused row was, by its place. */
  problems: Map<number, Problems>;
  /** Why each row was left out that is not the sender's mistake. */
  skipped: Map<number, string>;
  /** The fields of each row that would have undone a person's no, or staff's work on the card. */
  passedOver: Map<number, Problems>;
  /** Whether the stored profiles still are as they were when this was worked out. */
  stillHolds(transaction: App): boolean;
  write(transaction: App): void;
}

/** The same row gets the same id, which is what makes a row without an id or a ref safe to send twice. */
export const idFor = (sent: Sent): Id => pb.$security.sha256(JSON.stringify(sent)).slice(0, 15);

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

/** What only the ingest route asks for. An import finds cities and erased people itself, for its preview. */
interface Ingesting {
  caller: Caller;
  locate?: Locator;
  skipsErased?: boolean;
}

/** It only reads, so that the costly part of a request need not hold up other writers. */
export function compareProfiles(
  app: App,
  rows: readonly Sent[],
  now: Now,
  { caller, locate, skipsErased }: Ingesting = { caller: SERVER },
): ProfileChanges {
  const blank = emptyValues(PROFILE_RULES) as unknown as Profile;
  const instant = toInstant(now.epochMs);
  const proposedIds = rows.map((sent) => sent.id || idFor(sent));
  const keys = {
    ids: JSON.stringify(proposedIds),
    refs: JSON.stringify(rows.flatMap(({ ref }) => ref || [])),
  };
  const query = storedSql(app);
  const storedJson = selectText(app, query, keys);
  const stored = new Map((JSON.parse(storedJson) as Profile[]).map((profile) => [profile.id, profile]));
  const idByRef = new Map([...stored.values()].map(({ id, ref }) => [ref, id]));
  const closed = closedTo(app, caller, [...stored.keys()]);
  const erased = erasedAmong(
    app,
    skipsErased
      ? rows.map(({ ref, email, phone }, index) => ({ id: proposedIds[index], ref, email, phone }))
      : [],
  );
  const answerProblems = answerChecker(app);
  const merged = new Map<Id, Sent>();
  const wholes = new Map<Id, Profile>();
  const firstRows = new Map<Id, number>();
  const problems = new Map<number, Problems>();
  const skipped = new Map<number, string>();
  const passedOver = new Map<number, Problems>();
  // Rows stay as sparse as they were sent: copying thirty fields for each is slow in this engine.
  const over = (base: Profile, values: Sent): Profile =>
    Object.assign(Object.create(base) as Profile, values);

  function allowedOf(sent: Sent, current: Profile, index: number): Sent {
    const allowed = keepingEveryNo(current, sent, instant);
    if (caller.role === 'integration') leaveCardToStaff(allowed, current);
    if (hasProblems(allowed.passedOver)) passedOver.set(index, allowed.passedOver);
    if (locate && sent.city !== undefined && !sent.location)
      allowed.values.location = locate(over(current, sent), current);
    return allowed.values;
  }

  const ids = rows.map((row, index) => {
    const holderOfRef = row.ref ? idByRef.get(row.ref) : undefined;
    const id = row.id || holderOfRef || proposedIds[index] || '';
    const isErased = erased.has(index) && !stored.has(id);
    if (isErased || closed.has(id)) {
      skipped.set(index, isErased ? ERASED : SENT_BY_ANOTHER);
      return row.id || (isErased && erased.get(index)) || '';
    }
    const earlier = merged.get(id);
    const sent = allowedOf(row, wholes.get(id) ?? stored.get(id) ?? blank, index);
    const values = earlier ? { ...earlier, ...sent, custom: { ...earlier.custom, ...sent.custom } } : sent;
    const whole = over(stored.get(id) ?? blank, values);
    const wrong =
      holderOfRef && holderOfRef !== id
        ? { ref: 'Another profile has it.' }
        : { ...profileProblems(whole, now), ...answerProblems(sent, stored.get(id)) };
    if (hasProblems(wrong)) problems.set(index, wrong);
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
    const remark = wrong ? Object.values(wrong).join(' ') : skipped.get(index);
    return remark ? { result: 'refused', remark } : { result: 'unchanged' };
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
  passedOver.forEach((reasons, index) => {
    const outcome = outcomes[index] as Outcome;
    outcomes[index] = { remark: Object.values(reasons).join(' '), ...outcome };
  });
  const addedJson = JSON.stringify(added);

  return {
    ids,
    outcomes,
    problems,
    skipped,
    passedOver,
    stillHolds: (transaction) => selectText(transaction, query, keys) === storedJson,
    write(transaction) {
      updateAll(transaction, 'profiles', changed);
      insertAll(transaction, 'profiles', { ...blank, ...derivedFields(blank) }, addedJson);
    },
  };
}
