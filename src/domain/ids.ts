/** A record's id: 15 lower-case letters or digits. */
export type Id = string;

export const ID_PATTERN = /^[a-z0-9]{15}$/;

export const ID_ALPHABET = 'abcdefghijklmnopqrstuvwxyz0123456789';

/** Clients make ids, so that a record can be shown and referred to before the server has it. */
export function newId(): Id {
  const bytes = crypto.getRandomValues(new Uint8Array(15));
  return Array.from(bytes, (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join('');
}
