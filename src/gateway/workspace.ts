import type { UnknownAction } from '@reduxjs/toolkit';
import type PocketBase from 'pocketbase';
import { defer, EMPTY, finalize, merge, type Observable, Subject, tap } from 'rxjs';
import { readFile } from '@/device/copyStorage';
import { visibility } from '@/device/tabs';
import { fileKey, type FileRef } from '@/domain/file';
import type { Id } from '@/domain/ids';
import { findPendingFile } from '@/domain/outbox';
import { type EventsPage, LOG_PAGES } from '@/protocol/log';
import { writeWithdrawn } from '@/store/outbox';
import { selectPendingWrites } from '@/store/pendingRows';
import type { Gateway } from '@/store/ports';
import type { AppStore } from '@/store/store';
import { dispatchFrames } from './dispatchFrames';
import { openDoorbell } from './doorbell';
import { fileFetcher } from './files';
import { createTransport } from './transport';
import { mirror } from './mirror';
import { forgetAmounts } from './offline/forgetAmounts';
import { forgetErased } from './offline/forgetErased';
import { keepCopy } from './offline/keepCopy';
import { keepDrafts } from './offline/keepDrafts';
import { keepOfflineRows } from './offline/keepOfflineRows';
import { restoreBefore } from './offline/restore';
import { runOutbox } from './outbox/runOutbox';
import { paintPacer } from './pacing';
import type { Session } from './session';
import { shareAcrossTabs } from './sharedDoorbell';

/** All that runs for one signed-in account, and ends with its session. */
export interface Workspace extends Pick<Gateway, 'write' | 'resolveRefusal' | 'file' | 'lookUp'> {
  /** Subscribing is what makes it run. */
  actions: Observable<UnknownAction>;
}

interface Parts {
  client: PocketBase;
  session: Session;
  store: AppStore;
  /** What this device had stored is now in the store, or has been waited for long enough. */
  onRestored(): void;
}

function live(
  viewer: Id,
  { client, session, store }: Parts,
  wantedNames: Observable<Id>,
): Observable<UnknownAction> {
  // A change to the account's own record rings without a page, so the screen pulls, and learns where it stands.
  const ownRecord = `${client.authStore.record?.collectionName}/${viewer}`;
  const transport = createTransport(client, [LOG_PAGES, ownRecord]);
  const checkRole = ({ role }: EventsPage): void => {
    if (role !== store.getState().session.account?.role) void session.refresh();
  };
  return mirror({
    store,
    wantedNames,
    transport: { ...transport, events: (after) => transport.events(after).pipe(tap(checkRole)) },
    doorbell: shareAcrossTabs(`doorbell/${viewer}`, openDoorbell(transport)),
    visible: visibility(),
    frame: paintPacer(() => store.getState().log.cursor?.seq ?? 0),
    onFailure: ({ status }) => status === 403 && void session.refresh(),
  });
}

export function openWorkspace(viewer: Id, parts: Parts): Workspace {
  const { client, store } = parts;
  const wantedNames = new Subject<Id>();
  const download = fileFetcher(client);
  const outbox = runOutbox(client, viewer, (write) => store.dispatch(writeWithdrawn(write)));
  const isDisplay = store.getState().session.account?.role === 'display';

  const running = defer(() =>
    merge(
      dispatchFrames(store, () => live(viewer, parts, wantedNames)),
      keepCopy(viewer, store),
      isDisplay
        ? EMPTY
        : merge(
            outbox.actions,
            keepDrafts(viewer, store),
            forgetAmounts(store),
            forgetErased(client, store, outbox.resolveRefusal),
            keepOfflineRows(viewer, store, download),
          ),
    ).pipe(tap({ subscribe: parts.onRestored })),
  );

  const file = async (wanted: FileRef): Promise<Blob> =>
    findPendingFile(selectPendingWrites(store.getState()), wanted.name) ??
    (await readFile(fileKey(wanted)).catch(() => undefined)) ??
    download(wanted);

  return {
    actions: restoreBefore(running, viewer, store).pipe(finalize(parts.onRestored)),
    write: outbox.write,
    resolveRefusal: outbox.resolveRefusal,
    file,
    lookUp: (person) => wantedNames.next(person),
  };
}
