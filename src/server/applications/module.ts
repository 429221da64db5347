import { EDITORS } from '@/domain/account';
import { AGENCY_ID } from '@/domain/agency';
import {
  ACCEPT_APPLICATION,
  additionsTo,
  ANSWER_RULES,
  ASKED_PURPOSES,
  CONSENT_RULES,
  type JoinForm,
  type JoinRequest,
} from '@/domain/applications';
import type { Id } from '@/domain/ids';
import { ADULT_AGE, ageOf, type Consent, type Profile } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { emptyValues, id, missing, type Now, optionalId, type Problems } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Values } from '@/domain/write';
import { GUEST_BODY_BYTES, JOIN_API, MOST_WAITING_APPLICATIONS } from '@/protocol/links';
import { nowAt } from '@/server/clock';
import { readAll, readJson, sendJson } from '@/server/http';
import type { ServerModule } from '@/server/module';
import { type App, pb, type RequestEvent } from '@/server/pocketbase';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { findRow, insertRow, updateRow } from '@/server/rows';
import { execute } from '@/server/sql';
import { commit } from '@/server/transaction';
import { derivedFields } from '@/server/profiles/profileRules';
import { commitOnce } from '@/server/writes/receipts';

const CONSENT_SOURCE = 'Join form';

function formOf(app: App): JoinForm {
  const agency = findRow(app, 'agency', AGENCY_ID);
  return agency?.joinOpen
    ? { open: true, agency: agency.name, notice: agency.joinNotice ?? '' }
    : { open: false };
}

function problemsOf(request: JoinRequest, now: Now): Problems {
  const years = ageOf(request, now.today)?.years ?? ADULT_AGE;
  if (years >= 0 && years < ADULT_AGE)
    return {
      birthDate: `You must be ${ADULT_AGE} or older to join. Nothing that you entered has been kept.`,
    };
  return {
    ...profileProblems(request, now),
    ...missing(request, 'name', 'email', 'birthDate'),
    ...(!request.matchmaking && { matchmaking: 'We can only keep your details if you agree to it.' }),
  };
}

/** It never looks at the pool, so neither its answer nor its speed can tell who is known. */
function apply(event: RequestEvent): void {
  if (!formOf(event.app).open) refuse(409, 'We are not taking applications here at the moment.');
  const now = nowAt(event.app);
  const request = readAll<JoinRequest>({ id, ...ANSWER_RULES, ...CONSENT_RULES }, readJson(event));
  refuseAny(problemsOf(request, now));
  const { id: application, matchmaking, sharing, ...answers } = request;
  const consent = ASKED_PURPOSES.filter((purpose) => request[purpose]).map((purpose): Consent => ({
    purpose,
    given: true,
    at: toInstant(now.epochMs),
    source: CONSENT_SOURCE,
  }));
  commit(event.app, { actor: '' }, (app) => {
    if (findRow(app, 'applications', application)) return;
    if (app.countRecords('applications') >= MOST_WAITING_APPLICATIONS)
      refuse(429, 'We have too many applications waiting. Please try again in a few days.');
    insertRow(app, 'applications', { id: application, answers: { ...answers, consent } });
  });
  sendJson(event, { received: true });
}

function accept(app: App, body: Values): { profile: Id } {
  const rules = { application: id, profile: optionalId };
  const { application, profile } = readAll<{ application: Id; profile: Id }>(rules, body);
  const answers =
    findRow(app, 'applications', application)?.answers ??
    refuseFields({ application: 'This application has already been accepted or rejected.' });
  execute(app, 'DELETE FROM applications WHERE id = {:application}', { application });
  if (!profile) {
    const newcomer = { ...emptyValues(PROFILE_RULES), ...answers } as Profile;
    return { profile: insertRow(app, 'profiles', { ...newcomer, ...derivedFields(newcomer) }) };
  }
  const known = findRow(app, 'profiles', profile) ?? refuseFields({ profile: UNKNOWN_PERSON });
  const additions = additionsTo(known, answers);
  updateRow(app, 'profiles', profile, { ...additions, ...derivedFields({ ...known, ...additions }) });
  return { profile };
}

export const intake: ServerModule = {
  routes: [
    { method: 'GET', path: JOIN_API, roles: 'anyone', handle: (event) => sendJson(event, formOf(event.app)) },
    {
      method: 'POST',
      path: JOIN_API,
      roles: 'anyone',
      middlewares: () => [pb.$apis.bodyLimit(GUEST_BODY_BYTES)],
      handle: apply,
    },
    {
      method: 'POST',
      path: ACCEPT_APPLICATION,
      roles: EDITORS,
      handle: (event, caller) => commitOnce(event, caller, (app) => accept(app, readJson(event))),
    },
  ],
};
