import type { Consent, Profile } from './profile';
import { sameValue } from './values';

/** The latest decision for a purpose; undefined when none is on record. Of two at one time, the later entry. */
export function consentTo(
  { consent }: Pick<Profile, 'consent'>,
  purpose: Consent['purpose'],
): boolean | undefined {
  let latest: Consent | undefined;
  for (const one of consent) if (one.purpose === purpose && one.at >= (latest?.at ?? '')) latest = one;
  return latest?.given;
}

/** Decisions are only ever added, so two people's additions never clash. */
export const mergeConsents = (_: Consent[], mine: Consent[], theirs: Consent[]): Consent[] => [
  ...theirs,
  ...mine.filter((consent) => !theirs.some((other) => sameValue(consent, other))),
];
