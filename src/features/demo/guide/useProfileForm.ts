import { useState } from 'react';
import type { Profile } from '@/domain/profile';
import type { CalendarDate } from '@/domain/time';
import { PROFILE_RULES, profileProblems } from '@/domain/validation/profileRules';
import { checkFields, hasProblems, type Problems } from '@/domain/validation/rules';
import { useClockDate } from '@/ui/time/useClockDate';

export interface ProfileForm {
  typed: Profile;
  /** Empty until the first try to save. */
  problems: Problems;
  /** `value` and `onChange` for a field's control. */
  bind<Name extends keyof Profile>(name: Name): { value: Profile[Name]; onChange: (value: unknown) => void };
  /** The profile as it would be stored; undefined while it has problems, which then show. */
  check(): Profile | undefined;
  reset(): void;
}

/** By the same rules as on the server. */
export function checkProfile(typed: Partial<Profile>, today: CalendarDate): ReturnType<typeof checkFields> {
  const { values, problems } = checkFields(PROFILE_RULES, typed);
  return { values, problems: { ...profileProblems(values, { today, epochMs: Date.now() }), ...problems } };
}

/** A profile that is being typed. An `eager` form shows its problems from the start. */
export function useProfileForm(initial: Profile, { eager = false } = {}): ProfileForm {
  const [typed, setTyped] = useState(initial);
  const [tried, setTried] = useState(eager);
  const { values, problems } = checkProfile(typed, useClockDate());
  return {
    typed,
    problems: tried ? problems : {},
    bind: (name) => ({
      value: typed[name],
      onChange: (value) => setTyped((before) => ({ ...before, [name]: value })),
    }),
    check() {
      setTried(true);
      return hasProblems(problems) ? undefined : { ...typed, ...values };
    },
    reset() {
      setTyped(initial);
      setTried(eager);
    },
  };
}
