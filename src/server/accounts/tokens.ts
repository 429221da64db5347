import { refuseGuest } from '@/server/caller';
import type { ServerModule } from '@/server/module';
import type { HookEvent, RecordEvent, RequestEvent } from '@/server/pocketbase';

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

export const tokens: ServerModule = {
  hooks: [
    { on: 'onRecordsListRequest', handle: refuseDeadToken },
    { on: 'onRealtimeSubscribeRequest', handle: refuseDeadToken },
    { on: 'onRecordUpdate', collections: ['users'], handle: beforeUserIsSaved },
    { on: 'onRecordAuthWithOAuth2Request', collections: ['users'], handle: ignoreCreateData },
  ],
};
