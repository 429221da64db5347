import { mergeConsents } from '@/domain/consent';
import { mergeAnswers } from '@/domain/customAnswers';
import type { Values } from '@/domain/values';
import type { Write } from '@/domain/write';

const MERGES: Record<string, (seen: never, mine: never, theirs: never) => unknown> = {
  consent: mergeConsents,
  custom: mergeAnswers,
};

/** Fields that mean nothing without another, and so give way with it. */
const FOLLOWERS: Partial<Record<string, readonly string[]>> = {
  city: ['location'],
  birthDate: ['birthYear'],
  decision: ['swiper', 'target', 'at', 'reason', 'source'],
};

const withFollowers = (fields: Values): Values =>
  Object.fromEntries(
    Object.keys(fields).flatMap((field) => [field, ...(FOLLOWERS[field] ?? [])].map((each) => [each, true])),
  );

const without = (values: Values, fields: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([field]) => !(field in fields)));

/** Those of the fields in conflict that can hold both editors' entries, with both. */
export function joined(write: Write, theirs: Values): Values {
  if (write.kind !== 'update') return {};
  const merged = Object.entries(theirs).map(
    ([field, value]) =>
      [
        field,
        MERGES[field]?.(write.expected[field] as never, write.values[field] as never, value as never),
      ] as const,
  );
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** A refused write with its corrected values. Whichever side wins a conflict, the other fields still go. Undefined if there are none. */
export function reworked(
  write: Write,
  values: Values,
  theirs: Values,
  keep: 'mine' | 'theirs',
): Write | undefined {
  if (write.kind === 'delete') return write;
  if (write.kind !== 'update') return { ...write, values };
  const both = joined(write, theirs);
  const yielded = keep === 'theirs' ? withFollowers(without(theirs, both)) : {};
  const remaining = without({ ...values, ...both }, yielded);
  if (Object.keys(remaining).length === 0) return undefined;
  return { ...write, values: remaining, expected: without({ ...write.expected, ...theirs }, yielded) };
}
