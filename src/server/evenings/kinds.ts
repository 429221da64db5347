// The messages of an evening.
import { consentTo } from '@/domain/consent';
import type { AttendeeStatus } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { type MergeValues, oneLine, type Template } from '@/domain/messages/template';
import type { Profile } from '@/domain/profile';
import { type Instant, toEpochMs, toInstant } from '@/domain/time';
import { signUpAddress } from '@/protocol/evenings';
import type { MessageKind, Situation } from '@/server/messages/kind';
import { momentInWords } from '@/server/messages/momentInWords';
import type { App } from '@/server/pocketbase';
import { publicAddress } from '@/server/publicAddress';
import { findRow } from '@/server/rows';
import { matchesOf } from './mutuals';
import { attendeeOf } from './rows';

interface Details {
  evening: Id;
  /** Of a reminder: the start that it was queued for. */
  startsAt?: Instant;
}

export type EveningKind = MessageKind<Details>;

const GONE = 'The evening no longer exists.';

const FIELDS = { evening: 'Spring evening', when: 'Friday, 03/12/2027 at 19:00', place: 'The Sample Bar' };

function eveningValues({ app, details }: Situation<Details>): MergeValues {
  const evening = findRow(app, 'evenings', details.evening);
  if (!evening) return {};
  const { weekday, day, time } = momentInWords(app, toEpochMs(evening.startsAt));
  return {
    evening: oneLine(evening.name),
    when: `${weekday}, ${day} at ${time}`,
    place: oneLine(evening.place),
  };
}

/** For what is pointless once the evening has begun, or the guest's place has changed. */
const whileGuestIs =
  (status: AttendeeStatus) =>
  ({ app, now, profile, details }: Situation<Details>): string | undefined => {
    const evening = findRow(app, 'evenings', details.evening);
    if (!evening) return GONE;
    if (evening.round > 0 || evening.startsAt < toInstant(now.epochMs)) return 'The evening has begun.';
    if (details.startsAt && details.startsAt !== evening.startsAt) return 'The evening was moved.';
    return attendeeOf(app, evening.id, profile.id)?.status === status
      ? undefined
      : `The guest is no longer ${status}.`;
  };

const letter = (subject: string, ...paragraphs: string[]): Template => ({
  subject,
  text: ['Hello {firstName},', ...paragraphs, '{matchmaker}'].join('\n\n'),
});

/** A client's page calls that consent "news and invitations". Unlike a mailing, an invitation needs no yes. */
export const refusesInvitations = (person: Profile): boolean => consentTo(person, 'marketing') === false;

const signUpAt = (app: App, evening: Id): string => signUpAddress(publicAddress(app), evening);

export const eveningInvitation: EveningKind = {
  name: 'eveningInvitation',
  label: 'Evening: invitation',
  when: 'When someone from the pool is invited to an evening.',
  template: letter(
    'An invitation to {evening}',
    'We would be glad to see you at {evening}.',
    '{when}\n{place}',
    'Take a place here, with this email address:\n{signUp}',
  ),
  fields: { ...FIELDS, signUp: 'https://agency.example/sign-up?evening=sample' },
  values: (situation) => ({
    ...eveningValues(situation),
    signUp: signUpAt(situation.app, situation.details.evening),
  }),
  addresses: ({ app, details }) => [signUpAt(app, details.evening)],
  whyNot: (situation) =>
    refusesInvitations(situation.profile)
      ? 'This person has said no to marketing.'
      : whileGuestIs('invited')(situation),
};

export const eveningConfirmation: EveningKind = {
  name: 'eveningConfirmation',
  label: 'Evening: confirmation',
  when: 'When a guest gets a place, and when the host sends the details again.',
  template: letter(
    'Your place at {evening}',
    'You have a place at {evening}.',
    '{when}\n{place}',
    'If you cannot come, please reply, so that someone else can.',
  ),
  fields: FIELDS,
  values: eveningValues,
  whyNot: whileGuestIs('booked'),
};

export const eveningWaiting: EveningKind = {
  name: 'eveningWaiting',
  label: 'Evening: waiting list',
  when: 'When someone signs up for an evening that is full.',
  template: letter(
    'The waiting list for {evening}',
    '{evening} is full at present. We will write as soon as a place comes free.',
  ),
  fields: FIELDS,
  values: eveningValues,
  whyNot: whileGuestIs('waiting'),
};

export const eveningReminder: EveningKind = {
  name: 'eveningReminder',
  label: 'Evening: reminder',
  when: 'The day before an evening, to each guest who has a place.',
  template: letter(
    'See you at {evening}',
    'We look forward to seeing you. Please come a little early, and bring your phone.',
    '{when}\n{place}',
  ),
  fields: FIELDS,
  values: eveningValues,
  whyNot: whileGuestIs('booked'),
};

export const eveningMatches: EveningKind = {
  name: 'eveningMatches',
  label: 'Evening: your matches',
  when: 'When the results are released, to each guest who has a match.',
  template: letter(
    'Your matches from {evening}',
    'Thank you for coming. You said yes to each other:',
    '{matches}',
    'They have your details too.',
  ),
  fields: { ...FIELDS, matches: 'Alex (number 7): alex@example.com' },
  values: (situation) => ({
    ...eveningValues(situation),
    matches: matchesOf(situation.app, situation.details.evening, situation.profile.id)
      .map(({ cardName, number, email, phone }) =>
        oneLine(`${cardName} (number ${number}): ${[email, phone].filter(Boolean).join(', ') || 'ask us'}`),
      )
      .join('\n'),
  }),
  whyNot: ({ app, details, profile }) =>
    matchesOf(app, details.evening, profile.id).length > 0
      ? undefined
      : 'Their matches can no longer be released.',
};

export const eveningThanks: EveningKind = {
  name: 'eveningThanks',
  label: 'Evening: thank you',
  when: 'When the results are released, to each guest who has no match.',
  template: letter(
    'Thank you for coming to {evening}',
    'Thank you for spending the evening with us. There was no mutual match this time, which happens to many guests. A few minutes say little about anyone.',
    'We would be glad to see you again, or to talk about whom you would like to meet.',
  ),
  fields: FIELDS,
  values: eveningValues,
  whyNot: ({ app, details }) => (findRow(app, 'evenings', details.evening) ? undefined : GONE),
};

export const EVENING_KINDS = [
  eveningInvitation,
  eveningConfirmation,
  eveningWaiting,
  eveningReminder,
  eveningMatches,
  eveningThanks,
];
