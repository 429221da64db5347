// Keeps the lasting lists up to date, and gathers them after a restore.
import { ERASURE_LIST } from '@/domain/privacy/requests';
import { toInstant } from '@/domain/time';
import { BACKUPS_FOLDER, RESTORE_PATHS, WITHDRAWAL_LIST } from '@/protocol/dataFolder';
import { SERVER } from '@/server/caller';
import { addUnsubscribeKeys, unsubscribeKeys } from '@/server/messages/unsubscribeKeys';
import { type App, pb } from '@/server/pocketbase';
import { type ErasureList, joinErasures, readList } from '@/server/privacy/erasureList';
import { exists, readText } from '@/server/system/disk';
import { commit } from '@/server/transaction';
import { carryOver } from './carryOver';
import { readFromBucket, saveList, withBackups } from './lastingLists';
import { addRestoreNotice } from './restore';
import {
  currentEntries,
  type Entry,
  hasRow,
  joinEntries,
  sourcesOfEntries,
  type WithdrawalList,
} from './withdrawals';

const IN_BUCKET = 'matchdeck.listsInBucket';
const LISTED_FROM = 'matchdeck.withdrawalsListedFrom';

function textIn(app: App, folder: string, name: string): string {
  const file = `${app.dataDir()}/${folder}/${name}`;
  return exists(file) ? readText(file) : '';
}

function saveWithdrawals(app: App, entries: Entry[]): void {
  const list: WithdrawalList = { at: toInstant(Date.now()), entries, unsubscribeKeys: unsubscribeKeys(app) };
  saveList(app, WITHDRAWAL_LIST, list);
}

const sourcesOfList = (app: App): string =>
  pb.$security.sha256(JSON.stringify([sourcesOfEntries(app), unsubscribeKeys(app)]));

export function updateLists(app: App): void {
  // Read first, so that a change made meanwhile is found the next time.
  const sources = sourcesOfList(app);
  const saved = JSON.parse(textIn(app, '.', WITHDRAWAL_LIST) || '{}') as Partial<WithdrawalList>;
  const current = currentEntries(app, saved.entries ?? []);
  const now = JSON.stringify([current, unsubscribeKeys(app)]);
  if (now !== JSON.stringify([saved.entries, saved.unsubscribeKeys])) saveWithdrawals(app, current);
  app.store().set(LISTED_FROM, sources);
}

/** A large agency's list has megabytes, and reads every profile. */
export function updateListsIfStale(app: App): void {
  const isThere = exists(`${app.dataDir()}/${WITHDRAWAL_LIST}`);
  if (!isThere || app.store().get(LISTED_FROM) !== sourcesOfList(app)) updateLists(app);
}

/** For a folder from before the lists had copies. */
export function copyErasuresBesideBackups(app: App): void {
  if (textIn(app, '.', ERASURE_LIST) !== textIn(app, BACKUPS_FOLDER, ERASURE_LIST))
    saveList(app, ERASURE_LIST, readList(app));
}

export function copyListsToBucket(app: App): void {
  const { enabled, endpoint, bucket } = app.settings().backups.s3;
  if (!enabled) return;
  const [erasures, withdrawals] = [textIn(app, '.', ERASURE_LIST), textIn(app, '.', WITHDRAWAL_LIST)];
  const state = pb.$security.sha256(`${endpoint} ${bucket} ${erasures} ${withdrawals}`);
  if (app.store().get(IN_BUCKET) === state) return;
  // The bucket may know of erasures that this folder does not.
  const lists = [erasures, readFromBucket(app, ERASURE_LIST)].filter(Boolean);
  withBackups(app, (backups) => {
    if (erasures) {
      const joined = lists.map((text) => JSON.parse(text) as ErasureList).reduce(joinErasures);
      backups.upload(JSON.stringify(joined), ERASURE_LIST);
    }
    if (withdrawals) backups.upload(withdrawals, WITHDRAWAL_LIST);
  });
  app.store().set(IN_BUCKET, state);
}

/** The list as the backup holds it, and every copy that may be newer. */
function gather<List>(app: App, name: string): { own: List[]; others: List[] } {
  function parsed(place: string, read: () => string): List[] {
    try {
      const text = read();
      return text ? [JSON.parse(text) as List] : [];
    } catch (error) {
      const cause = (error as Error).message.replace(/\s+/g, ' ');
      addRestoreNotice(app, `${name} ${place} could not be read (${cause}). Mend that, then restore again.`);
      return [];
    }
  }
  const others = [
    parsed('in the data folder', () => textIn(app, '.', name)),
    parsed('in the backups folder', () => textIn(app, BACKUPS_FOLDER, name)),
    parsed('beside the backup', () => textIn(app, RESTORE_PATHS.listsBesideBackup, name)),
    parsed('in S3', () => readFromBucket(app, name)),
  ];
  return {
    own: parsed('in the backup', () => textIn(app, RESTORE_PATHS.listsInBackup, name)),
    others: others.flat(),
  };
}

/** The erasures themselves are repeated at every start. */
export function applyLists(app: App): void {
  const erasures = gather<ErasureList>(app, ERASURE_LIST);
  const withdrawals = gather<WithdrawalList>(app, WITHDRAWAL_LIST);
  const isOfThisAgency = ({ entries }: WithdrawalList): boolean =>
    entries.some((entry) => entry.table === 'users' && hasRow(app, entry));
  if (!withdrawals.others.some(isOfThisAgency)) {
    const [lists, erased] =
      erasures.others.length > 0
        ? [WITHDRAWAL_LIST, '']
        : [`${ERASURE_LIST} and ${WITHDRAWAL_LIST}`, 'people erased since the backup are back, and '];
    addRestoreNotice(
      app,
      `This agency’s ${lists} could not be found beside the backup. So ${erased}consent, suspensions, ` +
        'accounts and links are as they were then. Repeat those changes, or restore again with the files beside the backup.',
    );
  }

  const erasureLists = [...erasures.others, ...erasures.own];
  if (erasureLists.length > 0) saveList(app, ERASURE_LIST, erasureLists.reduce(joinErasures));
  const entries = joinEntries([...withdrawals.own, ...withdrawals.others]);
  const keys = withdrawals.others.filter(isOfThisAgency).flatMap((list) => list.unsubscribeKeys ?? []);
  commit(app, SERVER, (writer) => {
    carryOver(writer, entries);
    addUnsubscribeKeys(writer.app, keys);
  });
  saveWithdrawals(
    app,
    currentEntries(
      app,
      entries.map((entry) => ({ ...entry, absent: true })),
    ),
  );
}
