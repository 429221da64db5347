import type { UnknownAction } from '@reduxjs/toolkit';
import type PocketBase from 'pocketbase';
import { LocalAuthStore } from 'pocketbase';
import { distinctUntilChanged, EMPTY, map, type Observable, Subject, switchMap, tap } from 'rxjs';
import { visibility } from '@/device/tabs';
import { viewerOf } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { DOORBELL, type EventsPage, type RuntimeConfig } from '@/protocol/api';
import { AUTH } from '@/protocol/constants';
import { accountChanged } from '@/store/actions';
import type { Gateway } from '@/store/ports';
import type { AppStore } from '@/store/store';
import { createClient, orFailure } from './client';
import { openDoorbell } from './doorbell';
import { fileFetcher } from './files';
import { createLink } from './link';
import { mirror } from './mirror';
import { nextFrame } from './pacing';
import { sendWrite } from './sendWrite';
import { createSession, type Session } from './session';
import { shareAcrossTabs } from './sharedDoorbell';

export interface RunningGateway extends Gateway {
  /** Puts the stored sign-in into the store before it returns, and keeps the store live from then on. */
  start(store: AppStore): void;
}

interface Parts {
  client: PocketBase;
  session: Session;
  store: AppStore;
  wantedNames: Observable<Id>;
}

function mirrorFor(viewer: Id, { client, session, store, wantedNames }: Parts): Observable<UnknownAction> {
  // The account's own record rings too: one that has just lost its rights no longer hears the doorbell.
  const ownRecord = `${client.authStore.record?.collectionName}/${viewer}`;
  const link = createLink(client, [`${DOORBELL.collection}/${DOORBELL.id}`, ownRecord]);
  const checkRole = ({ role }: EventsPage): void => {
    if (role !== store.getState().session.account?.role) void session.refresh();
  };
  return mirror({
    store,
    wantedNames,
    link: { ...link, events: (after) => link.events(after).pipe(tap(checkRole)) },
    doorbell: shareAcrossTabs(`doorbell/${viewer}`, openDoorbell(link)),
    visible: visibility(),
    frame: nextFrame,
    onFailure: ({ status }) => status === 403 && void session.refresh(),
  });
}

export async function openGateway(): Promise<RunningGateway> {
  const { pocketbaseUrl } = (await (await fetch('/config.json')).json()) as RuntimeConfig;
  const client = createClient(pocketbaseUrl || '/', new LocalAuthStore(AUTH.storageKey));
  const session = createSession(client);
  const wantedNames = new Subject<Id>();

  return {
    start(store) {
      session.states
        .pipe(
          tap((state) => store.dispatch(accountChanged(state))),
          map(({ account }) => viewerOf(account)),
          distinctUntilChanged(),
          switchMap((viewer) =>
            viewer ? mirrorFor(viewer, { client, session, store, wantedNames }) : EMPTY,
          ),
        )
        .subscribe((action) => store.dispatch(action));
      session.renewal.subscribe();
    },
    async signIn(identity, password) {
      await orFailure(client.collection('users').authWithPassword(identity, password));
    },
    signOut: async () => session.signOut(),
    send: ({ path, ...options }) => orFailure(client.send(path, { method: 'GET', ...options })),
    write: (write) => sendWrite(client, write).then(() => 'saved'),
    file: fileFetcher(client),
    lookUp: (person) => wantedNames.next(person),
  };
}
