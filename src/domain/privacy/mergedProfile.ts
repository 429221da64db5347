// What two profiles of one person become. The preview and the server share it.
import { consentTo } from '@/domain/consent';
import { type Consent, CONSENT_PURPOSES, IDENTIFYING_FIELDS, type Profile } from '@/domain/profile';
import { fold } from '@/domain/text';
import type { Instant } from '@/domain/time';
import { sameValue, type Values } from '@/domain/values';

const NEVER_CHOSEN = [
  'availability',
  'id',
  'created',
  'collectionId',
  'collectionName',
  'sortName',
  'sortCity',
  'photos',
  'consent',
];
const WORD_LISTS = ['interests', 'languages', 'tags'] as const;

/** Each goes with the field that it is named under, so that nobody gets one's city and the other's coordinates. */
const COMPANIONS: Record<string, string> = { birthDate: 'birthYear', city: 'location' };

const NO_CHOICE = [
  ...NEVER_CHOSEN,
  ...WORD_LISTS,
  'neverIntroduce',
  'preferences',
  'custom',
  'cardAnswers',
  'location',
];

/** One value of which a profile has only one. Its key is a field, `custom.NAME` or `preferences.CRITERION`. */
export interface Choice {
  key: string;
  ours: unknown;
  theirs: unknown;
}

export const isKnown = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).some(isKnown) : Boolean(value);

function singleValues(profile: Profile): Map<string, unknown> {
  return new Map<string, unknown>([
    ...IDENTIFYING_FIELDS.map((field) => [field, profile[field]] as const),
    ...Object.entries(profile).filter(([field]) => !NO_CHOICE.includes(field)),
    ...Object.entries(profile.custom).map(([name, text]) => [`custom.${name}`, text] as const),
    ...profile.preferences.map((wish) => [`preferences.${wish.criterion}`, wish] as const),
  ]);
}

/** The values that both profiles know, and know differently. */
export function choicesBetween(survivor: Profile, twin: Profile): Choice[] {
  const others = singleValues(twin);
  const isSettled = (key: string): boolean =>
    (key === 'birthYear' && Boolean(survivor.birthDate || twin.birthDate)) ||
    (key === 'status' && [survivor.status, twin.status].includes('suspended'));
  return [...singleValues(survivor)]
    .map(([key, ours]) => ({ key, ours, theirs: others.get(key) }))
    .filter(({ ours, theirs }) => isKnown(ours) && isKnown(theirs) && !sameValue(ours, theirs))
    .filter(({ key }) => !isSettled(key));
}

function union<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keys = items.map(keyOf);
  return items.filter((item, index) => keys.indexOf(keyOf(item)) === index);
}

/** A yes on one profile does not undo a no on the other, even a later yes: the person may not have meant both. */
function mergedConsent(survivor: Profile, twin: Profile, now: Instant): Consent[] {
  const consent = union([...survivor.consent, ...twin.consent], ({ purpose, given, at, source }) =>
    [purpose, given, at, source].join(),
  );
  const latest = consent.reduce((last, { at }) => (at > last ? at : last), now);
  const overruled = CONSENT_PURPOSES.filter(
    (purpose) =>
      consentTo({ consent }, purpose) && [survivor, twin].some((one) => consentTo(one, purpose) === false),
  );
  const source = 'Withdrawn on a profile that was merged';
  return [...consent, ...overruled.map((purpose) => ({ purpose, given: false, at: latest, source }))];
}

/** Gaps are filled and lists are joined. Where the two disagree the survivor wins, but for the keys in `take`. */
export function mergedProfile(
  survivor: Profile,
  twin: Profile,
  take: readonly string[],
  now: Instant,
): Profile {
  const [ours, theirs] = [singleValues(survivor), singleValues(twin)];
  const wins = (key: string): boolean =>
    isKnown(theirs.get(key)) && (take.includes(key) || !isKnown(ours.get(key)));
  const [merged, other] = [{ ...survivor }, { ...twin }] as [Values, Values];
  for (const field of Object.keys(twin).filter(wins)) merged[field] = other[field];
  for (const [field, companion] of Object.entries(COMPANIONS)) {
    const fillsGap = merged[field] === other[field] && !isKnown(merged[companion]);
    if (wins(field) || fillsGap) merged[companion] = other[companion];
  }
  for (const field of WORD_LISTS) merged[field] = union([...survivor[field], ...twin[field]], fold);
  const answers = Object.entries(twin.custom).filter(([name]) => wins(`custom.${name}`));
  return {
    ...(merged as unknown as Profile),
    ...([survivor.status, twin.status].includes('suspended') && { status: 'suspended' }),
    photos: [...new Set([...survivor.photos, ...twin.photos])],
    consent: mergedConsent(survivor, twin, now),
    custom: { ...survivor.custom, ...Object.fromEntries(answers) },
    ...(twin.cardAnswers && { cardAnswers: { ...twin.cardAnswers, ...survivor.cardAnswers } }),
    preferences: [
      ...survivor.preferences.filter(({ criterion }) => !wins(`preferences.${criterion}`)),
      ...twin.preferences.filter(({ criterion }) => wins(`preferences.${criterion}`)),
    ],
    neverIntroduce: [...new Set([...survivor.neverIntroduce, ...twin.neverIntroduce])].filter(
      (id) => id !== survivor.id && id !== twin.id,
    ),
  };
}
