import { SENDERS } from '@/domain/account';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { checkFields, id } from '@/domain/validation/rules';
import { SWIPE_RULES, swipeProblems } from '@/domain/validation/swipeRules';
import type { Values } from '@/domain/write';
import { API, type IngestReply } from '@/protocol/log';
import { LIMITS } from '@/protocol/constants';
import type { Caller } from '@/server/caller';
import { nowAt } from '@/server/clock';
import { readJson } from '@/server/http';
import { HEAD } from '@/server/log/eventSql';
import type { ServerModule } from '@/server/module';
import { type App, pb, type RequestEvent } from '@/server/pocketbase';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { selectNumber } from '@/server/sql';
import { commitOnce } from '@/server/writes/receipts';
import { checkRows } from './checkRows';
import { prepareProfiles } from './ingestProfiles';
import { ingestSwipes, type SentSwipe } from './ingestSwipes';

export const LARGEST_BODY_BYTES = 16 * 1024 * 1024;

function listIn(body: Values, name: string): unknown[] {
  const list = body[name] ?? [];
  return Array.isArray(list) ? list : refuseFields({ [name]: 'Must be a list.' });
}

/** All or nothing: one wrong row refuses the request, and the answer names every wrong row. */
function handle(event: RequestEvent, caller: Caller): void {
  const body = readJson(event);
  if (!body.profiles && !body.swipes) refuse(400, 'Send a list of profiles, a list of swipes, or both.');
  const [sentProfiles, sentSwipes] = [listIn(body, 'profiles'), listIn(body, 'swipes')];
  const rowCount = sentProfiles.length + sentSwipes.length;
  if (rowCount > LIMITS.ingestRows) {
    refuse(400, `A request holds at most ${LIMITS.ingestRows} rows; this one has ${rowCount}.`);
  }

  // All that can be is worked out before the transaction, which holds up every other writer.
  const now = nowAt(event.app);
  const { values, problems } = checkFields({ batch: id }, body);
  const profiles = checkRows('profiles', sentProfiles, PROFILE_RULES, problems);
  const swipes = checkRows('swipes', sentSwipes, SWIPE_RULES, problems, (swipe) => swipeProblems(swipe, now));
  refuseAny(problems);

  const writeProfiles = prepareProfiles(event.app, profiles, now);
  const write = (app: App): IngestReply => ({
    profiles: writeProfiles(app),
    swipes: ingestSwipes(app, swipes as SentSwipe[], caller, now),
    head: selectNumber(app, HEAD),
  });
  commitOnce(event, caller, write, values.batch as string | undefined);
}

export const ingest: ServerModule = {
  routes: [
    {
      method: 'POST',
      path: API.ingest,
      roles: SENDERS,
      middlewares: () => [pb.$apis.bodyLimit(LARGEST_BODY_BYTES)],
      handle,
    },
  ],
};
