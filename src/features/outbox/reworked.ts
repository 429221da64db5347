import { mergeConsents } from '@/domain/consent';
import { mergeAnswers } from '@/domain/customField';
import type { Values } from '@/domain/values';
import type { Write } from '@/domain/write';

const MERGES: Record<string, (seen: never, mine: never, theirs: never) => unknown> = {
  consent: mergeConsents,
  custom: mergeAnswers,
};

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

/** A refused write with its corrected values. Whichever side wins a conflict, the other fields still go. */
export function reworked(write: Write, values: Values, theirs: Values, keep: 'mine' | 'theirs'): Write {
  if (write.kind === 'delete') return write;
  if (write.kind !== 'update') return { ...write, values };
  const both = joined(write, theirs);
  const yielded = keep === 'theirs' ? without(theirs, both) : {};
  return {
    ...write,
    values: without({ ...values, ...both }, yielded),
    expected: without({ ...write.expected, ...theirs }, yielded),
  };
}
