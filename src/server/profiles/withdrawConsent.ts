import { consentTo } from '@/domain/consent';
import type { Consent, Profile } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

/** Records the person's own no. False when it was on record already. */
export function withdrawConsent(
  writer: Writer,
  profile: Profile,
  { purpose, source }: Pick<Consent, 'purpose' | 'source'>,
): boolean {
  if (consentTo(profile, purpose) === false) return false;
  // The latest decision holds, and a yes may have been dated by a clock that runs ahead.
  const at = [toInstant(writer.now.epochMs), ...profile.consent.map((one) => one.at)].sort().pop() ?? '';
  updateRow(writer, 'profiles', profile.id, {
    consent: [...profile.consent, { purpose, given: false, at, source }],
  });
  return true;
}
