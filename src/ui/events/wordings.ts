import type { Change } from '@/domain/collectionDefinition';
import type { CollectionName } from '@/domain/collections';
import { type Condition, conditionText } from '@/ui/alerts/alertWords';
import { formatCount } from '@/ui/numbers';
import { byValue, ifNamed, updated, word, type Wording } from './phrasing';

const contractUpdated: Wording = (event) => {
  const owed = event.data?.owed;
  if (typeof owed === 'number') return `{0} is now owed ${formatCount(owed, 'introduction')}`;
  return event.data?.matchmaker ? '{0} has a new matchmaker' : word(updated('The contract of {0}'), event);
};

const LEAD_STEPS: Record<string, string> = {
  new: '{0} is back among the new leads',
  contacted: 'The lead {0} was contacted',
  consultation: 'The lead {0} moved on to a consultation',
  offer: 'The lead {0} was made an offer',
  won: 'The lead {0} became a customer',
};

const leadStep =
  (otherwise: Wording): Wording =>
  (event) => {
    const { leadStage, lostReason, status } = event.data ?? {};
    // An upgrade or a merge can fill in a stage, which is no step.
    if (!event.before?.leadStage || status === 'lead') return word(otherwise, event);
    if (leadStage === 'lost')
      return `The lead {0} was lost${lostReason && lostReason !== 'other' ? `: ${String(lostReason)}` : ''}`;
    return LEAD_STEPS[String(leadStage)] ?? word(otherwise, event);
  };

/** The steps of a pitch that the status does not tell. */
const pitchStep =
  (otherwise: Wording): Wording =>
  (event) => {
    const { first, pitchedAt, unanswered, candidateAnswer, remindedAt, status } = event.data ?? {};
    if (pitchedAt) return first === 'candidate' ? '{0} was pitched to {1}' : '{1} was pitched to {0}';
    if (unanswered) return 'The pitch of {1} for {0} was closed for want of an answer';
    if (!status && candidateAnswer) return `{1} said ${candidateAnswer === 'like' ? 'yes' : 'no'} to {0}`;
    return remindedAt ? 'An answer about {0} and {1} was chased' : word(otherwise, event);
  };

const withCondition =
  (lead: string): Wording =>
  ({ data, before }) => {
    const row = data ?? before;
    return row?.kind ? `${lead}: ${conditionText(row as Condition).toLowerCase()}` : lead;
  };

const attendance = byValue(
  'status',
  {
    invited: '{0} was invited to an evening',
    booked: '{0} has a place at an evening',
    waiting: '{0} is waiting for a place at an evening',
    arrived: '{0} arrived at an evening',
    left: '{0} left an evening',
    'no-show': '{0} did not come to an evening',
    cancelled: '{0} gave up a place at an evening',
  },
  updated('The place of {0} at an evening'),
);

/** Partial, so that a collection reads sensibly before anyone has given it words. */
export const WORDINGS: Partial<Record<CollectionName, Record<Change, Wording>>> = {
  agency: {
    create: 'The agency was set up',
    update: updated('The agency'),
    delete: 'The agency was removed',
  },
  users: {
    create: '{staff} was given an account',
    update: byValue(
      'disabled',
      { true: '{staff} can no longer sign in', false: '{staff} can sign in again' },
      updated('The account of {staff}'),
    ),
    delete: 'A staff account was removed',
  },
  scenes: {
    create: 'A scene was composed',
    update: updated('A scene'),
    delete: 'A scene was deleted or reset',
  },
  displays: {
    create: 'A display was paired',
    update: updated('A display'),
    delete: 'A display was revoked',
  },
  alertRules: {
    create: withCondition('An alert rule was added'),
    update: byValue(
      'paused',
      { true: 'An alert rule was paused', false: 'An alert rule was resumed' },
      updated('An alert rule'),
    ),
    delete: withCondition('An alert rule was deleted'),
  },
  alerts: {
    create: withCondition('An alert was raised'),
    update: updated('An alert'),
    delete: withCondition('An alert was cleared'),
  },
  profiles: {
    create: '{0} joined the pool',
    update: byValue(
      'status',
      {
        active: '{0} is active again',
        paused: '{0} is taking a break',
        suspended: '{0} was suspended',
        archived: '{0} was archived',
      },
      byValue(
        'availability',
        { '': '{0} is free again', dating: '{0} is dating', relationship: '{0} is no longer available' },
        updated('{0}'),
      ),
    ),
    delete: 'A profile was removed',
  },
  notes: {
    create: byValue(
      'kind',
      { call: 'A call with {0} was logged', interview: '{0} was interviewed' },
      'A note was written about {0}',
    ),
    update: 'A note about {0} was edited',
    delete: 'A note about {0} was removed',
  },
  customFields: {
    create: 'The agency has a new question',
    update: 'A question was changed',
    delete: 'A question was removed',
  },
  savedViews: {
    create: 'A view of a list was saved',
    update: 'A saved view was changed',
    delete: 'A saved view was removed',
  },
  customers: {
    create: byValue(
      'status',
      { lead: '{0} became a lead', lost: '{0} was entered as a lost lead' },
      '{0} became a customer',
    ),
    update: leadStep(
      byValue(
        'status',
        {
          lead: '{0} is a lead again',
          active: '{0} is now an active customer',
          'on hold': '{0} went on hold',
          completed: '{0} completed their contract',
          cancelled: '{0} cancelled their contract',
        },
        contractUpdated,
      ),
    ),
    delete: ({ before }) =>
      before?.status === 'lead' || before?.status === 'lost'
        ? 'The lead {0} was removed'
        : '{0} is no longer a customer',
  },
  suggestions: {
    create: pitchStep(({ data }) => {
      if (data?.status === 'withdrawn') return '{1} was dismissed as a candidate for {0}';
      return `{1} was suggested for {0}${data?.override ? ', overriding a must' : ''}`;
    }),
    update: pitchStep(
      byValue(
        'status',
        {
          proposed: '{1} was suggested again for {0}',
          shortlisted: '{1} was shortlisted for {0}',
          sent: '{1} was presented to {0}',
          accepted: '{0} accepted the suggestion of {1}',
          declined: '{0} declined the suggestion of {1}',
          withdrawn: '{1} is no longer suggested for {0}',
        },
        updated('The suggestion of {1} for {0}'),
      ),
    ),
    delete: 'The suggestion of {1} for {0} was removed',
  },
  swipes: {
    create: byValue(
      'decision',
      { like: '{0} liked {1}', pass: '{0} passed on {1}' },
      '{0} answered about {1}',
    ),
    update: byValue(
      'decision',
      { like: '{0} now likes {1}', pass: '{0} no longer likes {1}' },
      updated('The answer of {0} about {1}'),
    ),
    delete: 'The answer of {0} about {1} was taken back',
  },
  matches: {
    create: '{0} and {1} matched',
    update: byValue(
      'stage',
      {
        matched: '{0} and {1} are back at matched',
        introduced: '{0} and {1} were introduced',
        'date set': '{0} and {1} set a date',
        met: '{0} and {1} met',
        'second date': '{0} and {1} are going on a second date',
        relationship: '{0} and {1} are in a relationship',
        ended: '{0} and {1} parted ways',
      },
      updated('The match of {0} and {1}'),
    ),
    delete: '{0} and {1} are no longer a match',
  },
  ledger: {
    create: byValue(
      'kind',
      { granted: 'The credits granted to {0} changed', returned: '{0} was given a credit back' },
      ifNamed(1, '{0} used a credit for {1}', '{0} used a credit'),
    ),
    update: updated('The ledger of {0}'),
    delete: 'A line left the ledger of {0}',
  },
  sales: {
    create: byValue(
      'renewal',
      { true: '{0} renewed their package' },
      ifNamed(0, '{0} bought a package', 'A package was sold'),
    ),
    update: ifNamed(0, 'The sale to {0} was changed', 'A sale was changed'),
    delete: ifNamed(0, 'A sale to {0} was taken back', 'A sale was taken back'),
  },
  instalments: {
    create: ifNamed(0, 'An instalment was agreed with {0}', 'An instalment was agreed'),
    update: byValue(
      'unpaid',
      { 0: 'An instalment of {0} is settled' },
      ifNamed(0, 'An instalment of {0} changed', 'An instalment changed'),
    ),
    delete: ifNamed(0, 'An instalment of {0} was dropped', 'An instalment was dropped'),
  },
  payments: {
    create(event) {
      if (event.data?.corrects) return 'A payment of {0} was corrected';
      return Number(event.data?.amount) < 0
        ? '{0} was given a refund'
        : word(ifNamed(0, '{0} paid', 'A payment was recorded'), event);
    },
    update: ifNamed(0, 'An earlier payment now belongs to {0}', 'A payment no longer names its payer'),
    delete: 'A payment was removed',
  },
  holds: {
    create: 'A hold was agreed with {0}',
    update: byValue(
      'status',
      { running: 'The hold of {0} began', over: 'The hold of {0} ended' },
      updated('The hold of {0}'),
    ),
    delete: 'The hold of {0} was cancelled',
  },
  tasks: {
    create: ifNamed(0, 'A task was added for {0}', 'A task was added'),
    update: (event) =>
      word(
        event.data?.done
          ? ifNamed(0, 'A task was done for {0}', 'A task was done')
          : ifNamed(0, 'A task for {0} was updated', 'A task was updated'),
        event,
      ),
    delete: ifNamed(0, 'A task for {0} was removed', 'A task was removed'),
  },
  imports: {
    create: ({ data }) => `An import of ${String(data?.kind ?? 'a file')} began`,
    update: byValue(
      'status',
      {
        done: 'An import finished',
        stopped: 'An import was stopped',
        'partly undone': 'The undo of an import began',
        undone: 'An import was undone',
      },
      updated('An import'),
    ),
    delete: 'The record of an import was removed',
  },
  exports: {
    create: ({ data }) => `A list of ${String(data?.list ?? 'records')} was exported`,
    update: updated('The record of an export'),
    delete: 'The record of an export was removed',
  },
  diaryFeeds: {
    create: 'A calendar feed was set up',
    update: updated('A calendar feed'),
    delete: 'A calendar feed was ended',
  },
  links: {
    create: '{0} was given a private link',
    update: updated('A private link of {0}'),
    delete: 'A private link of {0} was ended',
  },
  requests: {
    create: byValue(
      'kind',
      {
        pause: '{0} asked for a pause',
        answers: '{0} sent answers to approve',
        photo: '{0} sent a photo to approve',
        withdrawal: '{0} withdrew consent on their page',
      },
      '{0} sent a request',
    ),
    update: updated('A request of {0}'),
    delete: 'A request of {0} left the queue',
  },
  messages: {
    create: ({ data }) => {
      if (data?.user) return 'A message about {0} was written to their matchmaker';
      return data?.byHand ? '{0} was given a message by hand' : 'A message was written to {0}';
    },
    update: byValue(
      'status',
      {
        waiting: 'A message for {0} is on its way again',
        held: 'A message for {0} was held after a restore',
        sent: 'A message for {0} was sent',
        failed: 'A message for {0} could not be sent',
        cancelled: 'A message for {0} was cancelled',
      },
      ({ data }) => `A message for {0} ${data?.attempts ? 'is delayed' : 'was brought up to date'}`,
    ),
    delete: 'A message was removed',
  },
  templates: {
    create: 'A message template was reworded',
    update: 'A message template was edited',
    delete: 'A message template was reset',
  },
  webhooks: {
    create: 'A webhook was added',
    update: byValue(
      'status',
      {
        active: 'A webhook was resumed',
        paused: 'A webhook was paused',
        held: 'A webhook was held after a restore',
        disabled: 'A webhook was disabled, since its calls fail',
      },
      updated('A webhook'),
    ),
    delete: 'A webhook was removed',
  },
  applications: {
    create: 'Someone applied to join',
    update: updated('An application'),
    delete: 'An application left the queue',
  },
  merges: {
    create: 'A duplicate was merged into {0}',
    update: 'An earlier duplicate now belongs to {0}',
    delete: 'The record of a merge was removed',
  },
  distinctions: {
    create: '{0} and {1} were found to be two people',
    update: '{0} and {1} still count as two people',
    delete: '{0} and {1} are no longer kept apart',
  },
  disclosures: {
    create: 'All that is held about {0} was downloaded',
    update: 'An earlier download now belongs to {0}',
    delete: 'The record of a download was removed',
  },
  erasures: {
    create: 'A person was erased',
    update: 'The record of an erasure was updated',
    delete: 'The record of an erasure was removed',
  },
  feedback: {
    create: '{0} said how the date with {1} went',
    update: updated('The feedback of {0} on {1}'),
    delete: 'The feedback of {0} on {1} was removed',
  },
  evenings: {
    create: 'An evening was planned',
    update: (event) =>
      typeof event.data?.round === 'number'
        ? `Round ${event.data.round} of an evening began`
        : word(
            byValue(
              'status',
              {
                closed: 'The cards of an evening were closed',
                released: 'The results of an evening were released',
              },
              updated('An evening'),
            ),
            event,
          ),
    delete: 'An evening was deleted',
  },
  attendees: { create: attendance, update: attendance, delete: '{0} was taken off the list of an evening' },
  seats: {
    create: ifNamed(1, '{0} sat down with {1}', '{0} sat a round out'),
    update: 'A scorecard was marked for {0} and {1}',
    delete: 'A seat at an evening was removed',
  },
};
