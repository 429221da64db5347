import { AGENCY_ID, DATE_FORMATS } from '@/domain/agency';
import {
  ANSWER_RULES,
  type Applied,
  ASKED_PURPOSES,
  CONSENT_RULES,
  CONSENT_SOURCE,
  COVER_RULES,
  guestAnswerProblems,
  JOIN_PHOTOS,
  type JoinForm,
  type JoinRequest,
  type OpenForm,
} from '@/domain/applications';
import type { Id } from '@/domain/ids';
import { ADULT_AGE, ageOf, type Consent } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { profileProblems } from '@/domain/validation/profileRules';
import { id, missing, type Now, type Problems } from '@/domain/validation/rules';
import { sameValue } from '@/domain/values';
import { MOST_WAITING_APPLICATIONS } from '@/protocol/applications';
import { GUEST } from '@/server/caller';
import { nowAt } from '@/server/clock';
import { readAll } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { deletePhotos, storePhoto } from '@/server/privacy/storage';
import { readQuestions } from '@/server/profiles/questions';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import type { Call } from '@/server/route';
import { findRow } from '@/server/rows';
import { execute, selectNumber } from '@/server/sql';
import { commit } from '@/server/transaction';
import { createRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { checkPhotos, readUpload } from './uploads';

export function formOf(app: App): JoinForm {
  const agency = findRow(app, 'agency', AGENCY_ID);
  if (!agency?.joinOpen) return { open: false };
  return {
    open: true,
    agency: agency.name,
    notice: agency.joinNotice ?? '',
    dateFormat: agency.dateFormat || DATE_FORMATS[0],
    units: agency.units || 'metric',
    questions: readQuestions(app)
      .filter(({ onJoinForm }) => onJoinForm)
      .map((question) => {
        const { type, options, prompt, section, required } = question;
        return { name: question.name, type, options, prompt, section, required };
      }),
  };
}

function problemsOf(request: JoinRequest, { questions }: OpenForm, now: Now): Problems {
  const years = ageOf(request, now.today)?.years ?? ADULT_AGE;
  if (years >= 0 && years < ADULT_AGE)
    return {
      birthDate: `You must be ${ADULT_AGE} or older to join. Nothing that you entered has been kept.`,
    };
  return {
    ...profileProblems(request, now),
    ...missing(request, 'name', 'email', 'birthDate'),
    ...guestAnswerProblems(questions, request.custom),
    ...(!request.matchmaking && { matchmaking: 'We can only keep your details if you agree to it.' }),
  };
}

const withoutTimes = (answers: Applied): object => ({
  ...answers,
  consent: answers.consent.map(({ purpose }) => purpose),
});

function refuseWhenFull(app: App, application: Id, photos: number): void {
  const others = (total: string): number =>
    selectNumber(app, `SELECT ${total} FROM applications WHERE id != {:application}`, { application });
  if (others('count(*)') >= MOST_WAITING_APPLICATIONS)
    refuse(429, 'We have too many applications waiting. Please try again in a few days.');
  if (photos > 0 && others('total(json_array_length(photos))') + photos > JOIN_PHOTOS.mostWaiting)
    refuseFields({ photos: 'We cannot take photos at the moment. Please apply without them.' });
}

/** Gives the names of the photos that it replaced. */
function store(writer: Writer, application: Id, answers: Applied, photos: string[]): string[] {
  const { app } = writer;
  const earlier = findRow(app, 'applications', application);
  const replaced = earlier?.photos ?? [];
  const isRepeat = earlier?.answers && sameValue(withoutTimes(earlier.answers), withoutTimes(answers));
  if (isRepeat && replaced.length + photos.length === 0) return [];
  refuseWhenFull(app, application, photos.length);
  // The form was corrected after a lost reply. Answers are not logged, so an update would reach no screen.
  // By SQL, since PocketBase would delete the record's folder, which holds the new photos by now.
  execute(app, 'DELETE FROM applications WHERE id = {:application}', { application });
  createRow(writer, 'applications', { id: application, answers });
  if (photos.length > 0)
    execute(app, 'UPDATE applications SET photos = {:photos} WHERE id = {:application}', {
      application,
      photos: JSON.stringify(photos),
    });
  return replaced;
}

/** It never looks at the pool, so neither its answer nor its speed can tell who is known. */
export function apply({ app, event }: Call): { received: true } {
  const form = formOf(app);
  if (!form.open) refuse(409, 'We are not taking applications here at the moment.');
  const now = nowAt(app);
  const { sent, uploads } = readUpload(event);
  const request = readAll<JoinRequest>({ id, ...ANSWER_RULES, ...COVER_RULES, ...CONSENT_RULES }, sent);
  refuseAny(problemsOf(request, form, now));
  const { id: application, matchmaking, sharing, ...answers } = request;
  const consent = ASKED_PURPOSES.filter((purpose) => request[purpose]).map((purpose): Consent => ({
    purpose,
    given: true,
    at: toInstant(now.epochMs),
    source: CONSENT_SOURCE,
  }));
  const photos = checkPhotos(uploads);
  const names = photos.map(({ name }) => name);
  // Photos are scaled before the write lock is taken, and go again unless the application is stored.
  let unwanted = names;
  try {
    for (const { name, upload } of photos)
      if (!storePhoto(app, application, name, upload, 'applications'))
        refuseFields({ photos: 'A photo is damaged.' });
    unwanted = commit(app, GUEST, (writer) => store(writer, application, { ...answers, consent }, names));
  } finally {
    if (unwanted.length > 0) deletePhotos(app, application, unwanted, 'applications');
  }
  return { received: true };
}
