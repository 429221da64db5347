import type { Id } from '@/domain/ids';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { checkFields, id } from '@/domain/validation/rules';
import { SWIPE_RULES, swipeProblems } from '@/domain/validation/swipeRules';
import type { Values } from '@/domain/values';
import { LIMITS } from '@/protocol/constants';
import { INGEST_API, type IngestReply, type IngestRequest } from '@/protocol/ingest';
import { nowAt } from '@/server/clock';
import { HEAD } from '@/server/log/eventSql';
import type { ServerModule } from '@/server/module';
import type { App } from '@/server/pocketbase';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { type Call, type JsonText, route } from '@/server/route';
import { selectNumber } from '@/server/sql';
import { inBatch } from '@/server/transaction';
import { commitOnce } from '@/server/writes/action';
import { checkRows } from './checkRows';
import { ingestSwipes, type SentSwipe } from './ingestSwipes';
import { prepareProfiles } from './prepareProfiles';

function listIn(body: Values, name: string): unknown[] {
  const list = body[name] ?? [];
  return Array.isArray(list) ? list : refuseFields({ [name]: 'Must be a list.' });
}

/** All or nothing: one wrong row refuses the request, and the answer names every wrong row. */
function ingest(call: Call<IngestRequest>): JsonText {
  const { sent: body, caller } = call;
  if (!body.profiles && !body.swipes) refuse(400, 'Send a list of profiles, a list of swipes, or both.');
  const [sentProfiles, sentSwipes] = [listIn(body, 'profiles'), listIn(body, 'swipes')];
  const rowCount = sentProfiles.length + sentSwipes.length;
  if (rowCount > LIMITS.ingestRows) {
    refuse(400, `A request holds at most ${LIMITS.ingestRows} rows; this one has ${rowCount}.`);
  }

  // All that can be is worked out before the transaction, which holds up every other writer.
  const now = nowAt(call.app);
  const { values, problems } = checkFields({ batch: id }, body);
  const profiles = checkRows('profiles', sentProfiles, PROFILE_RULES, problems);
  const swipes = checkRows('swipes', sentSwipes, SWIPE_RULES, problems, (swipe) => swipeProblems(swipe, now));
  refuseAny(problems);

  const writeProfiles = prepareProfiles(call.app, profiles, caller, now);
  function write(app: App): IngestReply {
    const people = writeProfiles(app);
    const answers = ingestSwipes(app, swipes as SentSwipe[], caller, now, people.erased);
    return {
      profiles: people.tally,
      swipes: answers.tally,
      skipped: { ...people.skipped, ...answers.skipped },
      // How far the log moved would tell an integration whether its like made a match.
      ...(caller.role !== 'integration' && { head: selectNumber(app, HEAD) }),
    };
  }
  return commitOnce(call, ({ app }) =>
    inBatch(app, (values.batch as Id | undefined) ?? '', () => write(app)),
  );
}

export default { routes: [route(INGEST_API.ingest, ingest)] } satisfies ServerModule;
