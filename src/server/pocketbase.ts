// The parts of PocketBase's JavaScript API that we use: https://pocketbase.io/jsvm/
import type { Settings } from '@/domain/system';

export interface Field {
  getId(): string;
  getName(): string;
  getHidden(): boolean;
  type(): string;
  isMultiple?(): boolean;
}

export interface Collection {
  id: string;
  name: string;
  fields: Field[] & {
    getByName(name: string): Field | null;
    addMarshaledJSON(fields: string): void;
  };
  addIndex(name: string, unique: boolean, columns: string, where: string): void;
  removeIndex(name: string): void;
}

export interface StoredRecord {
  id: string;
  collection(): Collection;
  original(): StoredRecord;
  get(field: string): unknown;
  getString(field: string): string;
  getBool(field: string): boolean;
  set(field: string, value: unknown): void;
  /** Also sets what `set` leaves alone, such as `created`. */
  setRaw(field: string, value: unknown): void;
  getUnsavedFiles(field: string): { name: string }[];
  isNew(): boolean;
  /** Every column's value, hidden ones too. */
  dbExport(app: App): unknown;
  ignoreUnchangedFields(ignore: boolean): void;
  setPassword(password: string): void;
  validatePassword(password: string): boolean;
  baseFilesPath(): string;
  refreshTokenKey(): void;
  newAuthToken(): string;
  newStaticAuthToken(nanoseconds: number): string;
  newPasswordResetToken(): string;
}

export type Parameters = Record<string, string | number | boolean | null>;

export interface Statement {
  bind(parameters: Parameters): Statement;
  execute(): { rowsAffected(): number };
  one(into: object): void;
}

export interface OpenFile {
  sync(): void;
  close(): void;
}

/** Where uploads or backups are kept, on disk or in S3. */
export interface Filesystem {
  exists(key: string): boolean;
  createThumb(original: string, thumb: string, size: string): void;
  list(prefix: string): { key: string; size: number; modTime: { unixMilli(): number } }[];
  getReader(key: string): { writeTo(file: OpenFile): void; close(): void };
  upload(content: string, key: string): void;
  delete(key: string): void;
  serve(response: object, request: object, key: string, name: string): void;
  close(): void;
}

/** One open realtime connection, with values that are kept for as long as it lasts. */
export interface Stream {
  id(): string;
  get(key: string): unknown;
  set(key: string, value: unknown): void;
}

export interface App {
  db(): { newQuery(sql: string): Statement };
  runInTransaction(work: (transaction: App) => void): void;
  isTransactional(): boolean;
  runAppMigrations(): void;
  findCollectionByNameOrId(name: string): Collection;
  findAllCollections(): Collection[];
  findCachedCollectionByNameOrId(name: string): Collection;
  /** Throws when there is none. */
  findRecordById(collection: string | Collection, id: string): StoredRecord;
  /** Throws when the token is not valid. */
  findAuthRecordByToken(token: string, type: 'auth'): StoredRecord;
  findRecordsByIds(collection: string, ids: string[]): StoredRecord[];
  countRecords(collection: string): number;
  save(model: object): void;
  saveNoValidate(model: object): void;
  delete(model: object): void;
  subscriptionsBroker(): {
    totalClients(): number;
    clients(): Record<string, Stream>;
    /** Throws when there is none. */
    clientById(id: string): Stream;
    /** Closes the stream. */
    unregister(id: string): void;
  };
  settings(): Settings;
  newFilesystem(): Filesystem;
  newBackupsFilesystem(): Filesystem;
  newMailClient(): { send(message: object): void };
  createBackup(context: object, name: string): void;
  /** On success it starts the process anew, and so never returns. */
  restoreBackup(context: object, name: string): void;
  dataDir(): string;
  /** Memory shared by all the JavaScript VMs, until the server stops. */
  store(): {
    get(key: string): unknown;
    set(key: string, value: unknown): void;
    /** Reads and writes under one lock. */
    setFunc(key: string, change: (old: unknown) => unknown): void;
    remove(key: string): void;
    getAll(): Record<string, unknown>;
  };
  logger(): Record<'info' | 'warn' | 'error', (message: string, ...details: unknown[]) => void>;
}

export interface Upload {
  size: number;
  open(): { close(): void };
}

export interface Headers {
  get(name: string): string;
  set(name: string, value: string): void;
  del(name: string): void;
}

export interface HookEvent {
  app: App;
  next(): void;
}

export interface RequestEvent extends HookEvent {
  auth: StoredRecord | null;
  request: {
    method: string;
    header: Headers;
    /** -1 when the sender does not say. */
    contentLength: number;
    body: unknown;
    url: { path: string; query(): { get(name: string): string } };
    postForm: unknown;
    multipartForm: { file: Record<string, Upload[]> } | null;
    /** Parses the form, if that has not been done. */
    postFormValue(name: string): string;
    pathValue(name: string): string;
    /** Has an error once the sender has hung up. */
    context(): { err(): unknown };
  };
  response: { header(): Headers };
  requestInfo(): { body: unknown; context: string };
  realIP(): string;
  /** Values kept for this request. The requests inside a batch start with the batch's. */
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  string(status: number, body: string): void;
  html(status: number, body: string): void;
  fileFS(folder: unknown, name: string): void;
}

export interface RecordEvent extends HookEvent {
  record: StoredRecord;
}

/** Here `request` and `response` exist only on `requestEvent`. */
export interface CollectionRequestEvent extends HookEvent {
  requestEvent: RequestEvent;
  collection: Collection;
}

export interface RecordRequestEvent extends CollectionRequestEvent {
  record: StoredRecord;
}

export interface Globals {
  $app: App & { rootCmd: { addCommand(command: object): void } };
  __hooks: string;
  routerAdd(method: string, path: string, handler: string, ...middlewares: unknown[]): void;
  routerUse(middleware: object): void;
  Middleware: new (handler: string, priority: number, id: string) => object;
  cronAdd(name: string, schedule: string, handler: string): void;
  /** Reads a stream or bytes as text, and anything else as JSON. */
  toString(value: unknown, maxBytes?: number): string;
  toBytes(stream: object): ArrayLike<number>;
  sleep(milliseconds: number): void;
  unmarshal(data: object, into: object): void;
  Record: new (collection: Collection, values?: object) => StoredRecord;
  Collection: new (definition: object) => Collection;
  Command: new (definition: object) => object;
  Context: new () => object;
  MailerMessage: new (message: object) => object;
  DynamicModel: new <Shape>(shape: Shape) => Shape;
  ApiError: new (status: number, message: string, data?: object) => Error;
  ValidationError: new (code: string, message: string) => { setParams(params: object): object };
  Timezone: new (name: string) => { string(): string };
  DateTime: new (
    text?: string,
    timeZone?: string,
  ) => { string(): string; time(): { in(zone: object): { format(layout: string): string } } };
  $apis: { gzip(): unknown; bodyLimit(bytes: number): unknown; skipSuccessActivityLog(): unknown };
  $os: {
    getenv(name: string): string;
    cmd(program: string, ...args: string[]): { stdin: unknown; output(): unknown };
    dirFS(path: string): { open(name: string): OpenFile };
    openRoot(path: string): { create(name: string): OpenFile; close(): void };
    mkdirAll(path: string, mode: number): void;
    removeAll(path: string): void;
    readFile(path: string): unknown;
    readDir(path: string): { name(): string }[];
    stat(path: string): { isDir(): boolean; size(): number; modTime(): { unixMilli(): number } };
    writeFile(path: string, text: string, mode: number): void;
    rename(from: string, to: string): void;
  };
  $filesystem: { fileFromBytes(text: string, name: string): { reader: { open(): unknown } } };
  $security: {
    hs256(text: string, key: string): string;
    /** In constant time. */
    equal(one: string, other: string): boolean;
    parseUnverifiedJWT(token: string): { exp: number };
    sha256(text: string): string;
    randomString(length: number): string;
    randomStringWithAlphabet(length: number, alphabet: string): string;
  };
}

export const pb = globalThis as unknown as Globals;

/** What a migration file finds in its scope. */
export type Migrate = (up: (app: App) => void) => void;
