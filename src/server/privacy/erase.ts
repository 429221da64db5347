import { type CollectionName, definitionOf } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { Identity } from '@/domain/privacy/mentions';
import { toInstant } from '@/domain/time';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { type Caller, SERVER } from '@/server/caller';
import { callOffBeforeErasure } from '@/server/introductions/blockedDates';
import { waiveDebts } from '@/server/money/waiveDebts';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { execute, selectColumn, selectNumber } from '@/server/sql';
import { commit } from '@/server/transaction';
import { createRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { applicationsOf, deleteErasedApplications } from './applications';
import { alterEvents, blankDeletedRecords, EVER_NAMED, eventsOfRecords, whileErasing } from './blankLog';
import { deleteTheirRows } from './deleteTheirRows';
import { addToList, type Listed, readList } from './erasureList';
import { identitiesOf, idsOf } from './identities';
import { rewriteIfSmall, rewriteNow } from './pendingRewrite';
import { redactMentions, scansForMentions } from './redactMentions';
import {
  deleteRows,
  type Referrer,
  referrersOf,
  replaceInNeverLists,
  rewrite,
  rowsWhere,
} from './references';
import { Scans } from './scans';

/** Others' rows that stay lose their text about the pair, in the log too. */
function neutralise(app: App, { name }: Referrer, people: readonly Id[]): void {
  const outlives = definitionOf(name)?.erasure;
  if (typeof outlives !== 'object') return;
  // By the log, since a merge may have made a row give up the field that named them.
  const rows = rowsWhere(app, name, `id IN (${EVER_NAMED})`, { ids: JSON.stringify(people) });
  for (const row of rows) rewrite(app, name, row, outlives.values);
  const theirs = { ids: JSON.stringify(rows.map(({ id }) => id)), people: JSON.stringify(people) };
  alterEvents(app, eventsOfRecords(name as CollectionName), theirs, (values) => ({
    ...values,
    ...Object.fromEntries(Object.entries(outlives.values).filter(([field]) => field in values)),
  }));
}

/** Gives every spelling of the person that the log held. `people` are all their ids. */
function removeEverywhere(writer: Writer, people: readonly Id[], scans: Scans): Identity[] {
  const { app } = writer;
  waiveDebts(writer, people);
  const identities = identitiesOf(app, people);
  const referrers = referrersOf(app);
  deleteTheirRows(app, referrers, people);
  deleteRows(app, 'profiles', people);
  deleteRows(
    app,
    'applications',
    applicationsOf(app, identities).map(({ id }) => id),
  );
  for (const person of people) replaceInNeverLists(app, person);
  whileErasing(app, () => {
    for (const referrer of referrers) neutralise(app, referrer, people);
    blankDeletedRecords(app, people);
    redactMentions(app, identities, scans);
  });
  return identities;
}

/** Screens forget the person when this row's event reaches them. */
function record(writer: Writer, profile: Id, id = ''): Id {
  const erasure = createRow(writer, 'erasures', { id, profile, by: writer.caller.id });
  execute(writer.app, 'INSERT INTO _unswept VALUES ({:erasure}, {:profile})', { erasure, profile });
  return erasure;
}

const STATE = `CASE
  WHEN EXISTS (SELECT 1 FROM profiles WHERE id = {:profile}) THEN 'held'
  WHEN EXISTS (SELECT 1 FROM merges WHERE twin = {:profile}) THEN 'merged'
  WHEN EXISTS (SELECT 1 FROM _event_people CROSS JOIN events USING (seq)
    WHERE person = {:profile} AND +type = 'profile.deleted' AND "before" IS NOT NULL) THEN 'held'
  WHEN EXISTS (SELECT 1 FROM erasures WHERE profile = {:profile}) THEN 'erased' END`;

function isErased(app: App, profile: Id): boolean {
  const [state] = selectColumn<string | null>(app, `SELECT ${STATE}`, { profile });
  if (!state) refuse(404, UNKNOWN_PERSON);
  if (state === 'merged') refuse(400, 'This profile was merged into another. Erase that one.');
  return state === 'erased';
}

/** If the person is renamed or merged after this, the transaction scans again: it is slower, and as thorough. */
function scanAhead(app: App, profile: Id, scans: Scans): void {
  const identities = identitiesOf(app, idsOf(app, profile, scans));
  for (const scan of scansForMentions(identities)) scans.where(app, scan);
}

/** Also for a profile that was deleted, and safe to repeat. When it returns, no answer or new backup holds them. */
export function erase(app: App, profile: Id, caller: Caller): void {
  const scans = new Scans();
  if (!isErased(app, profile)) scanAhead(app, profile, scans);
  const justErased = commit(app, caller, (writer) => {
    const { app: transaction } = writer;
    if (isErased(transaction, profile)) return undefined;
    callOffBeforeErasure(writer, profile);
    const people = idsOf(transaction, profile, scans);
    const identities = removeEverywhere(writer, people, scans);
    const at = toInstant(nowMs());
    const listed = people.map((person) => ({ id: record(writer, person), profile: person, at }));
    addToList(transaction, listed, identities);
    return people;
  });
  rewriteIfSmall(app, justErased);
}

/** At every start, before any request: a restored database lacks the erasures made since its backup. */
export function repeatErasures(app: App): void {
  const isMissing = ({ id }: Listed): boolean =>
    !selectNumber(app, 'SELECT count(*) FROM erasures WHERE id = {:id}', { id });
  const missing = readList(app).erasures.filter(isMissing);
  for (const { id, profile } of missing)
    commit(app, SERVER, (writer) => {
      const { app: transaction } = writer;
      const scans = new Scans();
      const identities = removeEverywhere(writer, idsOf(transaction, profile, scans), scans);
      record(writer, profile, id);
      deleteErasedApplications(transaction, identities);
    });
  try {
    // After a restore nobody is working yet. A plain restart must not take the time of a large rewrite.
    if (missing.length > 0) rewriteNow(app);
    else rewriteIfSmall(app);
  } catch (error) {
    // The tables are clean, so the agency may work while someone makes room on the disk.
    console.log((error as Error).message);
  }
}
