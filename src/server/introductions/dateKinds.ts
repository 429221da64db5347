// The messages from the introduction on.
import { cardNameOf } from '@/domain/cardName';
import { awaitedDate } from '@/domain/desk/stages';
import { bookedDate, DATE_MINUTES } from '@/domain/introductions/dates';
import type { Invitation } from '@/domain/messages/message';
import { type MergeValues, oneLine } from '@/domain/messages/template';
import { type Instant, toEpochMs, toInstant } from '@/domain/time';
import { MATCH_RULES } from '@/domain/validation/deskRules';
import type { FieldRules } from '@/domain/validation/rules';
import { obstacleTo } from '@/server/desk/matchRules';
import { type MessageKind, SAMPLE_LINK, type Situation } from '@/server/messages/kind';
import { momentInWords } from '@/server/messages/momentInWords';
import { matchIn } from './matchIn';

export interface DateDetails {
  dateAt: Instant;
  /** Only a preview has it. A message takes the place from the match, where an erasure can reach it. */
  datePlace?: string;
  dateNumber?: number;
  /** Of the calendar entry. */
  uid?: string;
}

const OTHER = { otherName: 'Alex' };

const otherName = ({ about }: Situation<unknown>): string => oneLine(cardNameOf(about)) || 'your match';

const placeOf = (situation: Situation<DateDetails>): string =>
  oneLine(situation.details.datePlace ?? matchIn(situation)?.datePlace ?? '');

function dateValues(situation: Situation<DateDetails>): MergeValues {
  const { app, details, now } = situation;
  return {
    otherName: otherName(situation),
    ...momentInWords(app, details.dateAt ? toEpochMs(details.dateAt) : now.epochMs),
    place: placeOf(situation),
  };
}

const ABOUT_A_DATE = {
  fields: {
    ...OTHER,
    weekday: 'Friday',
    day: '03/12/2027',
    time: '19:30',
    timeZone: 'Europe/Berlin',
    place: 'Café Sample, 1 Sample Street',
  },
  details: { dateAt: MATCH_RULES.dateAt, datePlace: MATCH_RULES.datePlace } as FieldRules,
  values: dateValues,
};

const entry =
  (method: Invitation['method']) =>
  (situation: Situation<DateDetails>): Omit<Invitation, 'sequence'> => ({
    method,
    uid: situation.details.uid ?? '',
    // Others may see a calendar, so it does not say what kind of meeting.
    title: oneLine(cardNameOf(situation.about)) || 'Appointment',
    place: placeOf(situation),
    startsAt: situation.details.dateAt,
    minutes: DATE_MINUTES,
  });

const ENDED = 'The match has ended.';

function whyNotMeet(situation: Situation<DateDetails>): string | undefined {
  const match = matchIn(situation);
  if (!match || match.stage === 'ended') return ENDED;
  if (bookedDate(match) !== situation.details.dateAt) return 'The date was moved or called off.';
  return obstacleTo(situation.app, match, false) || undefined;
}

export const introductionKind: MessageKind = {
  name: 'introduction',
  label: 'Introduction',
  when: 'To each of the two, when they are introduced.',
  template: {
    subject: 'You and {otherName} both said yes',
    text: `Hello {firstName},

Good news: you and {otherName} would both like to meet. Here is how to get in touch:

{contacts}

They have been given your details too. Please keep theirs to yourself.

{matchmaker}`,
  },
  fields: { ...OTHER, contacts: '+1 555 0100\nalex@sample.example' },
  values: (situation) => ({
    otherName: otherName(situation),
    contacts: [situation.about?.phone, situation.about?.email]
      .flatMap((contact) => (contact ? [oneLine(contact)] : []))
      .join('\n'),
  }),
  whyNot(situation) {
    const match = matchIn(situation);
    return !match || match.stage === 'ended' ? ENDED : obstacleTo(situation.app, match, true) || undefined;
  },
};

const WHEN_AND_WHERE = `{weekday}, {day} at {time} ({timeZone} time)
{place}`;

export const invitationKind: MessageKind<DateDetails> = {
  ...ABOUT_A_DATE,
  name: 'invitation',
  label: 'Invitation',
  when: 'To each of the two, with a calendar entry, when a date is booked or moved.',
  template: {
    subject: 'Meeting {otherName}: {day} at {time}',
    text: `Hello {firstName},

You and {otherName} are meeting on:

${WHEN_AND_WHERE}

The invitation puts it in your calendar, in place of any earlier time. If it does not suit you, just reply.

{matchmaker}`,
  },
  invitation: entry('REQUEST'),
  whyNot: whyNotMeet,
};

export const cancellationKind: MessageKind<DateDetails> = {
  ...ABOUT_A_DATE,
  name: 'cancellation',
  label: 'Date called off',
  when: 'To each of the two, when a date is called off. It takes the entry out of their calendar.',
  template: {
    subject: 'Called off: {day} at {time}',
    text: `Hello {firstName},

Your meeting with {otherName} on {weekday}, {day} at {time} is not going ahead. I am sorry, and will be in touch.

{matchmaker}`,
  },
  audience: 'anyone',
  invitation: entry('CANCEL'),
  whyNot(situation) {
    const match = matchIn(situation);
    const isOn = match && match.stage !== 'ended' && bookedDate(match) === situation.details.dateAt;
    return isOn ? 'The date is on again.' : undefined;
  },
};

export const dateReminderKind: MessageKind<DateDetails> = {
  ...ABOUT_A_DATE,
  name: 'dateReminder',
  label: 'Reminder of a date',
  when: 'To each of the two, on the morning before the day of their date.',
  template: {
    subject: 'Reminder: {otherName}, {weekday} at {time}',
    text: `Hello {firstName},

A reminder that you are meeting {otherName} on:

${WHEN_AND_WHERE}

Enjoy it!

{matchmaker}`,
  },
  daytimeOnly: () => true,
  whyNot: whyNotMeet,
};

export const feedbackRequestKind: MessageKind<DateDetails> = {
  ...ABOUT_A_DATE,
  name: 'feedbackRequest',
  label: 'Request for feedback',
  when: 'To each of the two, on the morning after their date, unless they have already said how it went.',
  template: {
    subject: 'How was it with {otherName}?',
    text: `Hello {firstName},

How was your meeting with {otherName}? It takes a minute to tell me, and they will not see your answer:

{link}

{matchmaker}`,
  },
  fields: { ...ABOUT_A_DATE.fields, link: SAMPLE_LINK },
  daytimeOnly: () => true,
  whyNot(situation) {
    const { profile, details, now } = situation;
    const match = matchIn(situation);
    const isAwaited =
      match?.feedbackDue && awaitedDate(match, profile.id, toInstant(now.epochMs)) === details.dateNumber;
    return isAwaited ? undefined : 'Their feedback is not awaited.';
  },
};
