import type { Evening } from '@/domain/evenings/evening';
import type { Values } from '@/domain/values';
import { EVENING_BELL, EVENINGS_API } from '@/protocol/evenings';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import type { App, RecordEvent } from '@/server/pocketbase';
import { route } from '@/server/route';
import { action } from '@/server/writes/action';
import type { Writer } from '@/server/writes/writeRules';
import { paperAnswers } from './answers';
import { control } from './control';
import { attendeeRules, eveningRules, seatRules } from './eveningRules';
import { nextRound } from './nextRound';
import { overview } from './overview';
import { announce, invite, place } from './places';
import { release, results } from './release';
import { requireEvening } from './rows';
import { secrets } from './secrets';
import { signUp, signUpForm } from './signUp';

const eveningOf = (app: App, { id }: Values): Evening => requireEvening(app, String(id));

const onEvening =
  <Reply>(work: (writer: Writer, evening: Evening, sent: Values) => Reply) =>
  (writer: Writer, sent: Values): Reply =>
    work(writer, eveningOf(writer.app, sent), sent);

function ringPhones(event: RecordEvent): void {
  event.next();
  event.app.saveNoValidate(event.app.findRecordById(EVENING_BELL.collection, EVENING_BELL.id));
}

export default {
  routes: [
    route(EVENINGS_API.overview, ({ app, sent }) => overview(app, eveningOf(app, sent)), quiet),
    route(EVENINGS_API.secrets, ({ app, sent }) => secrets(app, eveningOf(app, sent), sent), quiet),
    route(EVENINGS_API.results, ({ app, sent, caller }) => results(app, caller, eveningOf(app, sent)), quiet),
    action(EVENINGS_API.invite, onEvening(invite)),
    action(EVENINGS_API.place, onEvening(place)),
    action(EVENINGS_API.announce, onEvening(announce)),
    route(EVENINGS_API.nextRound, nextRound),
    action(EVENINGS_API.control, onEvening(control)),
    action(EVENINGS_API.answers, onEvening(paperAnswers)),
    action(EVENINGS_API.release, onEvening(release)),
    route(EVENINGS_API.signUpForm, signUpForm),
    route(EVENINGS_API.signUp, signUp),
  ],
  hooks: [{ on: 'onRecordAfterUpdateSuccess', collections: ['evenings'], handle: ringPhones }],
  writeRules: [eveningRules, attendeeRules, seatRules],
} satisfies ServerModule;
