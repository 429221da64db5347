/** The first letters of the first and the last word. Empty for a name with none, such as a phone number. */
export function initialsOf(name: string): string {
  const [first = '', ...others] = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return (first + (others.at(-1) ?? '')).toUpperCase();
}

/** The same for one id on every screen. */
export const hueOf = (id: string): number =>
  [...id].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
