import type { Values, Write } from '@/domain/write';

const without = (values: Values, fields: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([field]) => !(field in fields)));

/** A refused write with its corrected values. Whichever side wins a conflict, the other fields still go. */
export function reworked(write: Write, values: Values, theirs: Values, keep: 'mine' | 'theirs'): Write {
  if (write.kind === 'delete') return write;
  if (write.kind !== 'update') return { ...write, values };
  return keep === 'mine'
    ? { ...write, values, expected: { ...write.expected, ...theirs } }
    : { ...write, values: without(values, theirs), expected: without(write.expected, theirs) };
}
