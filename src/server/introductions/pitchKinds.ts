// The messages up to the match. Those to clients name nobody: the card is behind the link, where it can be withdrawn.
import { whyWithheld } from '@/domain/card';
import { awaitedSide, sideOf } from '@/domain/introductions/pitch';
import { oneLine } from '@/domain/messages/template';
import { nameOf } from '@/domain/profile';
import { type MessageKind, SAMPLE_LINK, type Situation } from '@/server/messages/kind';
import { publicAddress } from '@/server/publicAddress';
import { selectRows } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { matchIn } from './matchIn';

const BETWEEN = 'profile = {:one} AND candidate = {:other} OR profile = {:other} AND candidate = {:one}';

function whyNotAsk({ app, profile, about }: Situation<unknown>): string | undefined {
  const suggestions = selectRows(app, 'suggestions', BETWEEN, { one: profile.id, other: about?.id ?? '' });
  if (!about || !suggestions.some((one) => awaitedSide(one) === sideOf(profile.id, one)))
    return 'Their answer is no longer awaited.';
  const withheld = whyWithheld(about, profile);
  return withheld && `The other person ${withheld}.`;
}

export const pitchKind: MessageKind = {
  name: 'pitch',
  label: 'Pitch',
  when: 'To the one who is asked first, and after their yes to the other.',
  template: {
    subject: 'I have someone in mind for you',
    text: `Hello {firstName},

There is someone I would like you to consider. Their card is on your private page, where you can tell me yes or no:

{link}

Contact details are exchanged only if you both say yes, and a no stays between us.

{matchmaker}`,
  },
  fields: { link: SAMPLE_LINK },
  whyNot: whyNotAsk,
};

export const pitchReminderKind: MessageKind<{ automatic?: boolean }> = {
  name: 'pitchReminder',
  label: 'Reminder to answer',
  when: 'When a matchmaker presses Remind, and on days 2 and 5 if automatic reminders are on.',
  template: {
    subject: 'Someone is waiting on your page',
    text: `Hello {firstName},

I have someone in mind for you, and would be glad to hear what you think. A no helps me as much as a yes:

{link}

{matchmaker}`,
  },
  fields: { link: SAMPLE_LINK },
  daytimeOnly: ({ automatic }) => automatic === true,
  whyNot(situation) {
    if (situation.profile.availability === 'relationship') return 'This person is in a relationship.';
    const isOff =
      situation.details.automatic && !selectNumber(situation.app, 'SELECT autoRemind FROM agency');
    return isOff ? 'Automatic reminders were turned off.' : whyNotAsk(situation);
  },
};

export const bothSaidYesKind: MessageKind = {
  name: 'bothSaidYes',
  label: 'Both said yes',
  when: 'To the matchmaker, when a pitch has its second yes.',
  template: {
    subject: '{customer} and {candidate} both said yes',
    text: `Hello {firstName},

{customer} and {candidate} have both said yes. Neither knows it yet. Introduce them from your list for today:

{home}`,
  },
  fields: { customer: 'Anna Sample', candidate: 'Ben Sample', home: 'https://agency.example/' },
  values: ({ app, profile, about }) => ({
    customer: oneLine(nameOf(profile)),
    candidate: oneLine(nameOf(about ?? {})),
    home: publicAddress(app),
  }),
  addresses: ({ app }) => [publicAddress(app)],
  whyNot: (situation) =>
    matchIn(situation)?.stage === 'matched' ? undefined : 'They are no longer waiting to be introduced.',
};
