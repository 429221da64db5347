/** All that one side's papers say of the other. Empty where an address or a number stands in for the name. */
export function firstNameOf(name: string): string {
  // "Keller, Anna" has the surname first.
  const [first = ''] = name
    .trim()
    .replace(/^[^\s,]+,\s*/, '')
    .split(/\s+/);
  return /[@\d]/.test(first) ? '' : first;
}
