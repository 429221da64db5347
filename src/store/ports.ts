import type { FileRef } from '@/domain/file';
import type { Id } from '@/domain/ids';
import type { Write } from '@/domain/write';
import type { PairingOffer } from '@/protocol/displays';
import type { Endpoint, HttpRequest } from '@/protocol/endpoint';
import type { Payloads } from '@/protocol/payloads';

/** `queued`: the server could not be reached, and the write waits safely on this device. */
export type WriteOutcome = 'saved' | 'queued';

/** The gateway's classes whose methods screens call by name. Each adds itself here from its own file. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by module augmentation
export interface Ports {}

/** All that the store may ask of the gateway. Promises reject with a `Failure`. */
export interface Gateway {
  /** Where the API is, which need not be where this page came from. */
  readonly serverUrl: string;
  signIn(identity: string, password: string): Promise<void>;
  signOut(): Promise<void>;
  /** Screens reach this through the typed hooks of `requests/portHooks.ts`. */
  callPort(port: keyof Ports, name: string, argument: unknown): Promise<unknown>;
  /** The code for this screen to show; null once it has been approved, and is signed in. */
  askToPair(): Promise<PairingOffer | null>;
  /** A one-off request that needs the server now. */
  call<Request, Reply>(
    endpoint: Endpoint<Request, Reply>,
    request: NoInfer<Request>,
    signal?: AbortSignal,
  ): Promise<Reply>;
  /** The same, for PocketBase's own routes. */
  send<Reply>(request: HttpRequest): Promise<Reply>;
  write(write: Write): Promise<WriteOutcome>;
  /** Sends `next` in the place of a refused write; without `next`, gives the write up. */
  resolveRefusal(refused: Id, next?: Write): Promise<void>;
  file(file: FileRef): Promise<Blob>;
  /** A file that is asked for in a POST's body, without signing in. */
  download(path: string, body: object): Promise<Blob>;
  payload<Name extends keyof Payloads>(name: Name): Promise<Payloads[Name]>;
  /** For a guest: calls back once it listens to a public record, and whenever that is saved. Gives the way to stop. */
  listen(topic: string, onRing: () => void): () => void;
  /** Asks for someone's name, which then arrives in the store. */
  lookUp(person: Id): void;
}

export interface Services {
  gateway: Gateway;
}
