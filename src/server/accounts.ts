import { SIGN_IN_NEEDED } from './caller';
import type { ServerModule } from './module';
import type { CollectionRequestEvent, RecordEvent } from './pocketbase';
import { refuse } from './refusals';

/** PocketBase takes a dead token for a guest and answers with an empty list, which looks like lost data. */
function refuseDeadToken(event: CollectionRequestEvent): void {
  const { auth, request } = event.requestEvent;
  if (!auth && request.header.get('Authorization')) refuse(401, SIGN_IN_NEEDED);
  event.next();
}

function endSessionsWhenDisabled(event: RecordEvent): void {
  const { record } = event;
  if (record.getBool('disabled') && !record.original().getBool('disabled')) record.refreshTokenKey();
  event.next();
}

export const accounts: ServerModule = {
  hooks: [
    { on: 'onRecordsListRequest', handle: refuseDeadToken },
    { on: 'onRecordUpdate', collections: ['users'], handle: endSessionsWhenDisabled },
  ],
};
