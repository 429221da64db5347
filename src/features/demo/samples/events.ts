import type { Change } from '@/domain/collectionDefinition';
import type { CollectionName } from '@/domain/collections';
import { eventType, type LogEvent } from '@/domain/event';
import type { Profile } from '@/domain/profile';
import { DAY_MS, MINUTE_MS, toInstant } from '@/domain/time';
import { ANNA, BEN, CLARA, ELODIE, HUGO, IDA, JONAS, MARIA, SAMUEL } from './people';

type Happening = [CollectionName, Change, people: Profile[], details?: Partial<LogEvent>];

const LIKE: Partial<LogEvent> = { data: { decision: 'like' }, counts: [['likes', null, 1]] };
const PASS: Partial<LogEvent> = { data: { decision: 'pass' }, counts: [['swipes', null, 1]] };

const step = (field: string, from: string, to: string): Partial<LogEvent> => ({
  before: { [field]: from },
  data: { [field]: to },
  actor: MARIA.id,
});

/** Given oldest first and `gapMs` apart; returned newest first, as a feed shows them. */
const eventsFrom = (happenings: Happening[], gapMs: number): LogEvent[] =>
  happenings
    .map(([collection, change, people, details], index) => ({
      seq: index + 1,
      tag: '',
      batch: '',
      counts: [],
      type: eventType(collection, change),
      at: toInstant(Date.now() - (happenings.length - index) * gapMs),
      people: people.map(({ id }) => id),
      ...details,
    }))
    .reverse();

export const LATEST = eventsFrom(
  [
    ['profiles', 'create', [IDA]],
    ['swipes', 'create', [ELODIE, HUGO], PASS],
    ['suggestions', 'create', [ELODIE, JONAS], { actor: SAMUEL.id }],
    ['swipes', 'create', [HUGO, CLARA], LIKE],
    ['swipes', 'create', [CLARA, HUGO], LIKE],
    ['matches', 'create', [CLARA, HUGO]],
  ],
  3 * MINUTE_MS,
);

export const ANNAS_STORY = eventsFrom(
  [
    ['profiles', 'create', [ANNA], { data: { name: ANNA.name, city: 'Potsdam' } }],
    ['customers', 'create', [ANNA], { data: { status: 'active' }, actor: MARIA.id }],
    ['profiles', 'update', [ANNA], step('city', 'Potsdam', ANNA.city)],
    ['suggestions', 'update', [ANNA, BEN], step('status', 'shortlisted', 'sent')],
    ['swipes', 'create', [BEN, ANNA], LIKE],
    ['swipes', 'create', [ANNA, BEN], LIKE],
    ['matches', 'create', [ANNA, BEN], { data: { stage: 'matched' } }],
    ['matches', 'update', [ANNA, BEN], step('stage', 'matched', 'introduced')],
    ['matches', 'update', [ANNA, BEN], step('stage', 'introduced', 'met')],
  ],
  3 * DAY_MS,
);
