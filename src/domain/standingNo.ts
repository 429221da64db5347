// What a row that is sent in bulk, or the undoing of an import, may not take back.
// Only staff who edit the one profile mean to.
import { consentTo, grownConsent, newConsents, overturnsNo } from './consent';
import type { Profile } from './profile';
import type { Instant } from './time';
import type { Problems } from './validation/rules';

/** Past this, repeats are not recorded: a sender that stamps each anew would leave no room for a withdrawal. */
const LONG_CONSENT_RECORD = 100;

export interface Allowed {
  values: Partial<Profile>;
  /** By field, why the row did not get its way. */
  passedOver: Problems;
}

export function keepingEveryNo(stored: Profile, sent: Partial<Profile>, now: Instant): Allowed {
  const values = { ...sent };
  const passedOver: Problems = {};
  if (stored.status === 'suspended' && sent.status && sent.status !== 'suspended') {
    delete values.status;
    passedOver.status = 'kept the suspension: It can be lifted only on the profile.';
  }
  if (sent.neverIntroduce)
    values.neverIntroduce = [...new Set([...stored.neverIntroduce, ...sent.neverIntroduce])];
  if (sent.consent) {
    const added = newConsents(stored.consent, sent.consent);
    const allowed = added.filter((entry) => !overturnsNo(stored.consent, entry));
    if (allowed.length < added.length)
      passedOver.consent = 'kept the withdrawal: A yes after a no can be recorded only on the profile.';
    const isLong = stored.consent.length >= LONG_CONSENT_RECORD;
    const news = allowed.filter(({ purpose, given }) => !isLong || given !== consentTo(stored, purpose));
    values.consent = grownConsent(stored.consent, news, now);
  }
  return { values, passedOver };
}

/** `earlier`, with each no that stands on `current`. A file that was the wrong one may still be right about those. */
export function withEveryNo(earlier: Profile, current: Profile, now: Instant): Profile {
  const withdrawals = current.consent.filter(
    ({ purpose, given }) => !given && consentTo(current, purpose) === false,
  );
  return {
    ...earlier,
    status: current.status === 'suspended' ? 'suspended' : earlier.status,
    neverIntroduce: current.neverIntroduce,
    consent: grownConsent(earlier.consent, withdrawals, now),
  };
}
