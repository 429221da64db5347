/** All that one side's papers say of the other. Empty where an address or a number stands in for the name. */
export function firstNameOf(name: string): string {
  const [first = ''] = name.trim().split(/\s+/);
  return /[@\d]/.test(first) ? '' : first;
}
