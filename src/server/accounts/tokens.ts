import { DAY_MS, SECOND_MS } from '@/domain/time';
import { COPY_LASTS_MS } from '@/protocol/constants';
import { refuseGuest } from '@/server/caller';
import type { ServerModule } from '@/server/module';
import { type App, type HookEvent, pb, type RecordEvent, type RequestEvent } from '@/server/pocketbase';

/** PocketBase takes a dead token for a guest, whose lists are empty and whose stream never rings. */
function refuseDeadToken(event: HookEvent & { requestEvent: RequestEvent }): void {
  const { auth, request } = event.requestEvent;
  if (!auth && request.header.get('Authorization')) refuseGuest(event.requestEvent);
  event.next();
}

function beforeUserIsSaved(event: RecordEvent): void {
  const { record } = event;
  const before = record.original();
  const isDisabledNow = record.getBool('disabled') && !before.getBool('disabled');
  // An integration's token lives in other software, and must not gain a person's rights.
  const leavesIntegration =
    before.getString('role') === 'integration' && record.getString('role') !== 'integration';
  if (isDisabledNow || leavesIntegration) record.refreshTokenKey();
  // A password reset that saved the whole record could undo a demotion made meanwhile.
  record.ignoreUnchangedFields(true);
  event.next();
}

/** A newcomer has what the provider says of them, and nothing that the request asks for. */
function ignoreCreateData(event: HookEvent & { createData: object }): void {
  event.createData = {};
  event.next();
}

const POCKETBASE_SIGN_IN_S = (5 * DAY_MS) / SECOND_MS;

/** A tablet's copy ends with its sign-in, which therefore has to last longer. An admin's own setting stands. */
function outlastOfflineCopy(app: App): void {
  const users = app.findCollectionByNameOrId('users');
  const { authToken } = JSON.parse(pb.toString(users)) as { authToken: { duration: number } };
  if (authToken.duration !== POCKETBASE_SIGN_IN_S) return;
  pb.unmarshal({ authToken: { duration: (COPY_LASTS_MS + DAY_MS) / SECOND_MS } }, users);
  app.save(users);
}

export const tokens: ServerModule = {
  start: outlastOfflineCopy,
  hooks: [
    { on: 'onRecordsListRequest', handle: refuseDeadToken },
    { on: 'onRealtimeSubscribeRequest', handle: refuseDeadToken },
    { on: 'onRecordUpdate', collections: ['users'], handle: beforeUserIsSaved },
    { on: 'onRecordAuthWithOAuth2Request', collections: ['users'], handle: ignoreCreateData },
  ],
};
