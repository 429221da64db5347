import type { Evening } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import type { Values } from '@/domain/values';
import type { Endpoint } from '@/protocol/endpoint';
import { EVENING_BELL, EVENINGS_API } from '@/protocol/evenings';
import type { Caller } from '@/server/caller';
import { quiet } from '@/server/middlewares';
import type { Route, ServerModule } from '@/server/module';
import type { App, RecordEvent } from '@/server/pocketbase';
import { followMerges } from '@/server/privacy/successors';
import { type Call, route } from '@/server/route';
import { commitOnce } from '@/server/writes/action';
import type { Writer } from '@/server/writes/writeRules';
import { paperAnswers } from './answers';
import { attendeeRules, eveningRules, seatRules } from './eveningRules';
import { overview } from './overview';
import { announce, invite, place } from './places';
import { release, results } from './release';
import { control, nextRound } from './rounds';
import { requireEvening } from './rows';
import { score, scorecard, secrets } from './scorecard';
import { signUp, signUpForm } from './signUp';

const eveningOf = ({ event }: Call, app: App): Evening => requireEvening(app, event.request.pathValue('id'));

const reading = <Reply extends object>(
  endpoint: Endpoint<{ id: Id }, Reply>,
  read: (app: App, evening: Evening, caller: Caller) => Reply,
): Route => route(endpoint, (call) => read(call.app, eveningOf(call, call.app), call.caller), quiet);

/** An `action` on the evening that the path names. */
const hosting = <Request, Reply extends object>(
  endpoint: Endpoint<Request, Reply>,
  work: (writer: Writer, evening: Evening, sent: Values) => NoInfer<Reply>,
): Route =>
  route(endpoint, (call) => {
    const { sent } = call;
    return commitOnce(call, (writer) =>
      work(writer, eveningOf(call, writer.app), { ...sent, ...followMerges(writer.app, sent) }),
    );
  });

function ringPhones(event: RecordEvent): void {
  event.next();
  event.app.saveNoValidate(event.app.findRecordById(EVENING_BELL.collection, EVENING_BELL.id));
}

export default {
  routes: [
    reading(EVENINGS_API.overview, overview),
    reading(EVENINGS_API.secrets, secrets),
    reading(EVENINGS_API.results, (app, evening, caller) => results(app, caller, evening)),
    hosting(EVENINGS_API.invite, invite),
    hosting(EVENINGS_API.place, place),
    hosting(EVENINGS_API.announce, announce),
    hosting(EVENINGS_API.nextRound, nextRound),
    hosting(EVENINGS_API.control, control),
    hosting(EVENINGS_API.answers, paperAnswers),
    hosting(EVENINGS_API.release, release),
    route(EVENINGS_API.signUpForm, signUpForm),
    route(EVENINGS_API.signUp, signUp),
    route(EVENINGS_API.scorecard, scorecard, quiet),
    route(EVENINGS_API.score, score, quiet),
  ],
  hooks: [{ on: 'onRecordAfterUpdateSuccess', collections: ['evenings'], handle: ringPhones }],
  writeRules: [eveningRules, attendeeRules, seatRules],
} satisfies ServerModule;
