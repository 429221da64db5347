import type { Consent, Profile } from './profile';
import { type Instant, toEpochMs, toInstant } from './time';

/** The latest decision for a purpose; undefined when none is on record. Of two at one time, the later entry. */
export function consentTo(
  { consent }: Pick<Profile, 'consent'>,
  purpose: Consent['purpose'],
): boolean | undefined {
  let latest: Consent | undefined;
  for (const one of consent) if (one.purpose === purpose && one.at >= (latest?.at ?? '')) latest = one;
  return latest?.given;
}

const keyOf = ({ purpose, given, at, statedAt = at, source }: Consent): string =>
  [purpose, given, statedAt, source].join();

/** The entries of `sent` that are not on record yet. */
export function newConsents(stored: readonly Consent[], sent: readonly Consent[]): Consent[] {
  const known = new Set(stored.map(keyOf));
  return sent.filter((entry) => !known.has(keyOf(entry)));
}

/** Decisions are only ever added, so two people's additions never clash. */
export const mergeConsents = (_: Consent[], mine: Consent[], theirs: Consent[]): Consent[] => [
  ...theirs,
  ...newConsents(theirs, mine),
];

/** An entry from the future moves to just before now, and before its `successors`. Of two such, a no holds. */
function inThePast(entry: Consent, successors: readonly Consent[], now: Instant): Consent {
  if (entry.at <= now) return entry;
  const limit = successors.reduce(
    (earliest, { purpose, at }) => (purpose === entry.purpose && at < earliest ? at : earliest),
    now,
  );
  const at = toInstant(toEpochMs(limit) - (entry.given ? 2 : 1));
  return { ...entry, at, statedAt: entry.statedAt ?? entry.at };
}

/** The record after a write: it loses no entry, and no wrong clock can outrank a later decision. */
export function grownConsent(stored: Consent[], sent: readonly Consent[], now: Instant): Consent[] {
  const added = newConsents(stored, sent);
  if (added.length === 0) return stored;
  const withdrawals = added.filter(({ given }) => !given);
  return [
    ...stored.map((entry) => inThePast(entry, added, now)),
    ...added.map((entry) => inThePast(entry, entry.given ? withdrawals : [], now)),
  ];
}

/** Whether adding this entry would turn the person's no into a yes. */
export const overturnsNo = (consent: Consent[], entry: Consent): boolean =>
  consentTo({ consent }, entry.purpose) === false &&
  consentTo({ consent: [...consent, entry] }, entry.purpose) === true;
