// PocketBase's own routes parse a body before they ask who sent it, at up to 50 bytes of memory for each byte
// of JSON, and end every request after five minutes. Our routes declare their limits with their endpoints.
import { type Role, STAFF } from '@/domain/account';
import { API_ROOT } from '@/protocol/endpoint';
import { explainingFailedBackup } from '@/server/backups/failure';
import { listBackups } from '@/server/backups/lastingLists';
import { type Caller, callerOf, hasRole, refuseGuest } from '@/server/caller';
import { sendJsonText } from '@/server/http';
import { pb, type RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { queueWrite } from './writeQueue';

const KB = 1024;
const MB = 1024 * KB;

const WRITERS: readonly Role[] = ['owner', 'matchmaker', 'integration', 'admin'];
const UPLOADERS: readonly Role[] = [...STAFF, 'waiting', 'admin'];

/** The routes that programs send rows to, and so the ones that can get a flood. */
const WRITES_ROWS = new RegExp(`^/api/collections/[^/]+/records|^/api/batch$|^${API_ROOT}/ingest$`);

const TEXT_BYTES = { writers: 2 * MB, others: 64 * KB };
/** PocketBase's limit for a batch, which it applies too late for us. Elsewhere its limit comes first. */
const BATCH_BYTES = 128 * MB;
/** Files beyond this go to temporary files. Go allows a form's text this much and 10 MB more. */
const FORM_MEMORY_BYTES = 4 * MB;

interface Connection {
  unwrap?(): Connection;
  setReadDeadline?(time: object): void;
  setWriteDeadline?(time: object): void;
}

interface Form {
  parseMultipartForm(memoryBytes: number): void;
  multipartForm: { value: Record<string, string[]> };
}

function liftTimeLimit(connection: Connection): void {
  const never = new pb.DateTime('9999-01-01 00:00:00Z').time();
  connection.setReadDeadline?.(never);
  connection.setWriteDeadline?.(never);
  if (connection.unwrap) liftTimeLimit(connection.unwrap());
}

function isUpload({ request }: RequestEvent, caller: Caller): boolean {
  const isBounded =
    request.url.path !== '/api/batch' || (request.contentLength >= 0 && request.contentLength <= BATCH_BYTES);
  return (
    isBounded &&
    hasRole(caller, UPLOADERS) &&
    request.header.get('Content-Type').startsWith('multipart/form-data')
  );
}

/** The length of all that is not a file, which includes the JSON part. */
function textLength(form: Form): number {
  try {
    form.parseMultipartForm(FORM_MEMORY_BYTES);
  } catch (error) {
    return /too large/i.test(String(error)) ? Infinity : refuse(400, 'The form data is incomplete.');
  }
  const values = Object.values(form.multipartForm.value).flatMap((list) => Array.from(list));
  return values.reduce((sum, value) => sum + value.length, 0);
}

function limitBody(event: RequestEvent, caller: Caller): void {
  const { request } = event;
  if (request.contentLength === 0) return event.next();

  const limit = hasRole(caller, WRITERS) ? TEXT_BYTES.writers : TEXT_BYTES.others;
  const isForm = isUpload(event, caller);
  if ((isForm ? textLength(request as unknown as Form) : request.contentLength) > limit) {
    // An expired token makes a guest, who should hear that and not give the write up.
    if (caller.role === 'guest' && request.header.get('Authorization')) refuseGuest(event);
    refuse(413, `The request is too large. Send at most ${limit / KB} kB, apart from files.`);
  }
  if (isForm || request.contentLength > 0) return event.next();
  (pb.$apis.bodyLimit(limit) as { func(event: RequestEvent): void }).func(event);
}

export function limitRequest(event: RequestEvent): void {
  const { request } = event;
  const { path } = request.url;
  const isOurs = path.startsWith(`${API_ROOT}/`);
  const writesRows = request.method !== 'GET' && WRITES_ROWS.test(path);
  if (isOurs && !writesRows) return event.next();
  const caller = callerOf(event.auth);
  const proceed = (): void => (isOurs ? event.next() : limitBody(event, caller));

  if (writesRows && hasRole(caller, WRITERS)) return queueWrite(event, proceed);
  if (path.startsWith('/api/backups')) {
    // A download proves itself later, with a token in its address.
    const isDownload = request.method === 'GET' && request.contentLength === 0;
    if (caller.role === 'admin' || isDownload) liftTimeLimit(event.response as Connection);
    if (caller.role === 'admin' && path === '/api/backups/upload') return event.next();
    if (caller.role === 'admin' && path === '/api/backups')
      return isDownload
        ? sendJsonText(event, JSON.stringify(listBackups(event.app)))
        : explainingFailedBackup(proceed);
  }
  proceed();
}

/**
 * A route's own middleware replaces a general one of the same id. This is the id of one that the realtime
 * stream and our quiet routes have: they parse no body unchecked, and a stream must not hold a VM.
 */
export function registerRequestLimits(handler: string): void {
  const { id } = pb.$apis.skipSuccessActivityLog() as { id: string };
  pb.routerUse(new pb.Middleware(handler, -1, id));
}
