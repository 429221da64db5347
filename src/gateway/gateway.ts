import { BaseAuthStore } from 'pocketbase';
import { distinctUntilChanged, EMPTY, map, retry, switchMap, tap } from 'rxjs';
import { forgetCopies } from '@/device/copyStorage';
import { forgetUnsentWork } from '@/device/draftStorage';
import { viewerOf } from '@/domain/account';
import type { Failure } from '@/domain/failure';
import { REALTIME } from '@/protocol/constants';
import { type HttpRequest, requestTo } from '@/protocol/endpoint';
import { MESSAGES } from '@/protocol/messages';
import { accountChanged, mirrorDropped } from '@/store/actions';
import { api } from '@/store/api';
import { type Connection, explained } from '@/store/connection';
import type { Gateway } from '@/store/ports';
import type { AppStore } from '@/store/store';
import { openPorts } from './accounts/ports';
import { askAgain } from './askAgain';
import { DeviceAuthStore } from './authStore';
import { createClient, failureWith, orFailure } from './client';
import { fetchConfig } from './config';
import { openDoorbell } from './doorbell';
import { download } from './files';
import { createPairing } from './pairing';
import { fetchPayload } from './payloads';
import { createSession } from './session';
import { createTransport } from './transport';
import { openWorkspace, type Workspace } from './workspace';

export interface RunningGateway extends Gateway {
  /** Resolves once the store holds what this device had stored, and keeps the store live from then on. */
  start(store: AppStore): Promise<void>;
}

/** As a guest, it neither reads nor stores a sign-in. */
export async function openGateway(asGuest = false): Promise<RunningGateway> {
  const { pocketbaseUrl } = await fetchConfig();
  const client = createClient(pocketbaseUrl || '/', asGuest ? new BaseAuthStore() : new DeviceAuthStore());
  const pairing = createPairing(client);
  const session = createSession(client, pairing);
  let workspace: Workspace | undefined;
  let connection: (() => Connection) | undefined;

  const inWorkspace = async <Result>(work: (open: Workspace) => Promise<Result>): Promise<Result> =>
    workspace ? work(workspace) : Promise.reject(failureWith(MESSAGES.requestFailed));

  const send = <Reply>({ path, ...options }: HttpRequest): Promise<Reply> =>
    orFailure(client.send<Reply>(path, { method: 'GET', ...options })).catch((failure: Failure) =>
      Promise.reject(connection ? explained(failure, connection()) : failure),
    );

  function run(store: AppStore, onRestored: () => void): void {
    connection = () => store.getState().connection;
    let lastViewer: string | undefined;
    session.states
      .pipe(
        tap((state) => store.dispatch(accountChanged(state))),
        map(({ account }) => ({ viewer: viewerOf(account), role: account?.role })),
        distinctUntilChanged((a, b) => a.viewer === b.viewer && (!a.viewer || a.role === b.role)),
        switchMap(({ viewer }) => {
          // A new role may read less, such as no amounts, or more. Either way, all is fetched again.
          if (viewer && viewer === lastViewer) {
            store.dispatch(mirrorDropped());
            store.dispatch(api.util.resetApiState());
          }
          lastViewer = viewer;
          workspace = viewer ? openWorkspace(viewer, { client, session, store, onRestored }) : undefined;
          // However a session ends, what it could read goes. What it typed waits for the next sign-in.
          if (!workspace) {
            forgetCopies().catch(() => undefined);
            onRestored();
          }
          return workspace?.actions ?? EMPTY;
        }),
      )
      .subscribe((action) => store.dispatch(action));
    session.renewal.subscribe();
    askAgain(store).subscribe();
  }

  return {
    start: (store) => new Promise((restored) => run(store, restored)),
    async signIn(identity, password) {
      await orFailure(client.collection('users').authWithPassword(identity, password));
    },
    async signOut() {
      const owner = client.authStore.record?.id;
      session.signOut();
      if (owner) await forgetUnsentWork(owner);
    },
    callPort: openPorts(client, session),
    askToPair: pairing.ask,
    call: (endpoint, request, signal) => send({ ...requestTo(endpoint, request), signal }),
    send,
    write: (write) => inWorkspace((open) => open.write(write)),
    resolveRefusal: (refused, next) => inWorkspace((open) => open.resolveRefusal(refused, next)),
    file: (file) => inWorkspace((open) => open.file(file)),
    payload: fetchPayload,
    download: (path, body) => download(client, path, body),
    listen(topic, onRing) {
      const rings = openDoorbell(createTransport(client, [topic]))
        .pipe(retry({ delay: REALTIME.reconnectDelaysMs.at(-1) }))
        .subscribe(() => onRing());
      return () => rings.unsubscribe();
    },
    serverUrl: client.buildURL(''),
    lookUp: (person) => workspace?.lookUp(person),
  };
}
