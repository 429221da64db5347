import type { Id } from '@/domain/ids';
import { LINK_DAYS } from '@/domain/links';
import { DAY_MS, toInstant } from '@/domain/time';
import { numberBetween, orUnknown } from '@/domain/validation/rules';
import { pb } from '@/server/pocketbase';
import { createRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

/** Letters and digits: 256 bits. */
const SECRET_LENGTH = 43;

export const linkDaysRule = orUnknown(numberBetween(1, LINK_DAYS.longest), LINK_DAYS.usual);

/** Only the hash is stored, so the secret must not go into a receipt. */
export function newSecret(): { secret: string; secretHash: string } {
  const secret = pb.$security.randomString(SECRET_LENGTH);
  return { secret, secretHash: pb.$security.sha256(secret) };
}

export function issueLink(writer: Writer, profile: Id, days: number): { id: Id; secret: string } {
  const { secret, secretHash } = newSecret();
  const link = {
    profile,
    issuedBy: writer.caller.id,
    expiresAt: toInstant(writer.now.epochMs + days * DAY_MS),
    secretHash,
  };
  return { id: createRow(writer, 'links', link), secret };
}
