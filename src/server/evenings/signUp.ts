import { AGENCY_ID } from '@/domain/agency';
import { agesInWords, type AttendeeStatus, type Evening } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { differ } from '@/domain/imports/likeness';
import { ageOf, type Profile } from '@/domain/profile';
import { mayTakePart } from '@/domain/takingPart';
import { dateInWords, toEpochMs, toInstant } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { id, missing, type Now, orUnknown, type Problems, trueOrFalse } from '@/domain/validation/rules';
import type { SignUp, SignUpForm } from '@/protocol/evenings';
import { GUEST } from '@/server/caller';
import { agencyTimeZone, nowAt, wallClock } from '@/server/clock';
import { readAll } from '@/server/http';
import { refuse, refuseAny } from '@/server/refusals';
import type { Call } from '@/server/route';
import { findRow, selectRows } from '@/server/rows';
import { commit } from '@/server/transaction';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { mustWait, setPlace } from './places';
import { attendeeOf, requireEvening } from './rows';

const { name, cardName, email, phone, birthDate, gender, seeking } = PROFILE_RULES;
const RULES = {
  evening: id,
  name,
  cardName,
  email,
  phone,
  birthDate,
  gender,
  seeking,
  consent: orUnknown(trueOrFalse, false),
};

const isOpen = (evening: Evening, now: Now): boolean =>
  !evening.signUpClosed && evening.round === 0 && evening.startsAt > toInstant(now.epochMs);

export function signUpForm({ app, sent }: Call<{ evening: Id }>): SignUpForm {
  const evening = requireEvening(app, String(sent.evening));
  const { name, startsAt, place, minAge, maxAge } = evening;
  const notice = findRow(app, 'agency', AGENCY_ID)?.joinNotice ?? '';
  return {
    name,
    startsAt,
    place,
    minAge,
    maxAge,
    notice,
    isOpen: isOpen(evening, nowAt(app)),
    timeZone: agencyTimeZone(app),
  };
}

function problemsOf(request: SignUp, evening: Evening, now: Now): Problems {
  const years = ageOf(request, now.today)?.years;
  const isOutside = years !== undefined && (years < evening.minAge || years > (evening.maxAge || years));
  return {
    ...(isOutside && { birthDate: `This evening is for people who are ${agesInWords(evening)}.` }),
    ...profileProblems({ ...request, consent: [] }, now),
    ...missing(request, 'name', 'email', 'birthDate', 'gender'),
    ...(request.seeking.length === 0 && { seeking: 'Say whom you would like to meet.' }),
    ...(!request.consent && { consent: 'We can only give you a place if you agree to this.' }),
  };
}

const MAY_SIGN_UP: readonly (AttendeeStatus | undefined)[] = [undefined, 'invited', 'cancelled'];

const maySignUp = ({ app }: Writer, evening: Id, { id }: Profile): boolean =>
  MAY_SIGN_UP.includes(attendeeOf(app, evening, id)?.status);

function profileFor(writer: Writer, { evening, consent, ...answers }: SignUp): Profile {
  const sharers = selectRows(writer.app, 'profiles', 'email = {:email} ORDER BY created LIMIT 20', {
    email: answers.email,
  });
  const alike = sharers.filter((profile) => !differ(answers, profile));
  // Of twins, one's withdrawal counts for both, and one's place is not given twice.
  const known =
    alike.find((one) => !mayTakePart(one)) ??
    alike.find((one) => !maySignUp(writer, evening, one)) ??
    alike.find((one) => attendeeOf(writer.app, evening, one.id)) ??
    alike[0];
  if (known) return known;
  const given = { given: true, at: toInstant(writer.now.epochMs), source: 'Evening sign-up' };
  const created = createRow(writer, 'profiles', {
    ...answers,
    consent: [{ ...given, purpose: 'matchmaking' }],
  });
  return findRow(writer.app, 'profiles', created) as Profile;
}

/** Anyone can type another's address, so nothing is replaced. Without these two, though, nobody can be seated. */
function fillGaps(writer: Writer, profile: Profile, { gender, seeking }: SignUp): void {
  const gaps = { ...(!profile.gender && { gender }), ...(profile.seeking.length === 0 && { seeking }) };
  if (Object.keys(gaps).length > 0) updateRow(writer, 'profiles', profile.id, gaps);
}

/** Only staff can lift what keeps this person out, and the guest has been promised an answer. */
function tellStaff(writer: Writer, { startsAt }: Evening, profile: Id): void {
  const { app } = writer;
  const day = wallClock(toEpochMs(startsAt), agencyTimeZone(app)).slice(0, 10);
  const title = `Answer their sign-up for the evening on ${dateInWords(day)}: they may not take part`;
  if (selectRows(app, 'tasks', 'profile = {:profile} AND title = {:title}', { profile, title }).length === 0)
    createRow(writer, 'tasks', { profile, title });
}

/** The reply depends on the evening alone, so it tells nobody who is known to the agency. */
export function signUp({ app, sent }: Call<SignUp>): { isFull: boolean } {
  const request = readAll(RULES, sent);
  return commit(app, GUEST, (writer) => {
    const evening = requireEvening(writer.app, request.evening);
    if (!isOpen(evening, writer.now)) refuse(409, 'Signing up for this evening has closed.');
    refuseAny(problemsOf(request, evening, writer.now));
    const full = mustWait(writer.app, evening, request.gender);
    const profile = profileFor(writer, request);
    if (!mayTakePart(profile)) tellStaff(writer, evening, profile.id);
    else if (maySignUp(writer, evening.id, profile)) {
      fillGaps(writer, profile, request);
      setPlace(writer, evening, { profile: profile.id, status: full ? 'waiting' : 'booked' });
    }
    return { isFull: full };
  });
}
