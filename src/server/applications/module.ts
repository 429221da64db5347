import { AGENCY_ID } from '@/domain/agency';
import {
  additionsTo,
  ANSWER_RULES,
  type Application,
  ASKED_PURPOSES,
  CONSENT_RULES,
  CONSENT_SOURCE,
  type JoinForm,
  type JoinRequest,
} from '@/domain/applications';
import type { Id } from '@/domain/ids';
import { ADULT_AGE, ageOf, type Consent } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { profileProblems } from '@/domain/validation/profileRules';
import { id, missing, type Now, optionalId, type Problems } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { sameValue } from '@/domain/values';
import { type Acceptance, APPLICATIONS_API, MOST_WAITING_APPLICATIONS } from '@/protocol/applications';
import { GUEST } from '@/server/caller';
import { nowAt } from '@/server/clock';
import { readAll, type Unchecked } from '@/server/http';
import type { ServerModule } from '@/server/module';
import type { App } from '@/server/pocketbase';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { type Call, route } from '@/server/route';
import { findRow } from '@/server/rows';
import { commit } from '@/server/transaction';
import { action } from '@/server/writes/action';
import { createRow, deleteRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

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

const withoutTimes = (answers: Required<Application>['answers']): object => ({
  ...answers,
  consent: answers.consent.map(({ purpose }) => purpose),
});

/** It never looks at the pool, so neither its answer nor its speed can tell who is known. */
function apply({ app, sent }: Call<JoinRequest>): { received: true } {
  if (!formOf(app).open) refuse(409, 'We are not taking applications here at the moment.');
  const now = nowAt(app);
  const request = readAll({ id, ...ANSWER_RULES, ...CONSENT_RULES }, sent);
  refuseAny(problemsOf(request, now));
  const { id: application, matchmaking, sharing, ...answers } = request;
  const consent = ASKED_PURPOSES.filter((purpose) => request[purpose]).map((purpose): Consent => ({
    purpose,
    given: true,
    at: toInstant(now.epochMs),
    source: CONSENT_SOURCE,
  }));
  commit(app, GUEST, (writer) => {
    const earlier = findRow(writer.app, 'applications', application)?.answers;
    if (earlier && sameValue(withoutTimes(earlier), withoutTimes({ ...answers, consent }))) return;
    // The form was corrected after a lost reply. Answers are not logged, so an update would reach no screen.
    if (earlier) deleteRow(writer, 'applications', application);
    if (writer.app.countRecords('applications') >= MOST_WAITING_APPLICATIONS)
      refuse(429, 'We have too many applications waiting. Please try again in a few days.');
    createRow(writer, 'applications', { id: application, answers: { ...answers, consent } });
  });
  return { received: true };
}

function accept(writer: Writer, sent: Unchecked<Acceptance>): { profile: Id } {
  const { app } = writer;
  const { application, profile } = readAll({ application: id, profile: optionalId }, sent);
  const answers =
    findRow(app, 'applications', application)?.answers ??
    refuseFields({ application: 'This application has already been accepted or rejected.' });
  deleteRow(writer, 'applications', application);
  if (!profile) return { profile: createRow(writer, 'profiles', answers) };
  const known = findRow(app, 'profiles', profile) ?? refuseFields({ profile: UNKNOWN_PERSON });
  const { values, note } = additionsTo(known, answers);
  updateRow(writer, 'profiles', profile, values);
  if (note) createRow(writer, 'notes', { profile, text: note });
  return { profile };
}

export default {
  routes: [
    route(APPLICATIONS_API.form, ({ app }) => formOf(app)),
    route(APPLICATIONS_API.join, apply),
    action(APPLICATIONS_API.accept, accept),
  ],
} satisfies ServerModule;
