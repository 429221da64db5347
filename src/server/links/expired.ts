// An expired link opens nothing, but for a while it can have a new one mailed to its holder.
import { LINK_DAYS, type PrivateLink, RENEWALS_A_LINK } from '@/domain/links';
import { mayTakePart } from '@/domain/takingPart';
import { DAY_MS, toInstant } from '@/domain/time';
import { DEAD_LINK_STATUS, EXPIRED_LINK } from '@/protocol/links';
import { SERVER } from '@/server/caller';
import { linkRenewal } from '@/server/messages/kinds/linkRenewal';
import { queueMessage } from '@/server/messages/queue';
import { noMailServer } from '@/server/messages/recipient';
import { nowMs } from '@/server/now';
import { type App, pb } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { findRow, selectRows } from '@/server/rows';
import { execute, NOW, selectNumber } from '@/server/sql';
import { commit } from '@/server/transaction';
import type { Writer, WriteRules } from '@/server/writes/writeRules';

const oldestRenewable = (): string => toInstant(nowMs() - LINK_DAYS.renewable * DAY_MS);

function renewableLink(app: App, secret: unknown): PrivateLink | undefined {
  if (typeof secret !== 'string' || noMailServer(app)) return undefined;
  return selectRows(app, 'links', 'secretHash = {:hash} AND expiresAt <= {:now} AND expiresAt > {:oldest}', {
    hash: pb.$security.sha256(secret),
    now: toInstant(nowMs()),
    oldest: oldestRenewable(),
  })[0];
}

/** It does not look at the holder, so the offer says nothing of what has become of them. */
export function refuseRenewable(app: App, secret: unknown): void {
  if (renewableLink(app, secret)) refuse(DEAD_LINK_STATUS, EXPIRED_LINK);
}

const HAS_HAD_ENOUGH = `SELECT sum(created > {:yesterday}) > 0 OR sum(details ->> 'expired' = {:link}) >= ${RENEWALS_A_LINK}
  FROM messages WHERE profile = {:profile} AND kind = {:kind}`;

/** It never refuses, so the caller learns neither whether a mail left nor where to. */
export function renew(writer: Writer, secret: unknown): void {
  const { app, now } = writer;
  const link = renewableLink(app, secret);
  const holder = link && findRow(app, 'profiles', link.profile);
  if (!link || !holder || !mayTakePart(holder)) return;
  const [yesterday, tomorrow] = [toInstant(now.epochMs - DAY_MS), toInstant(now.epochMs + DAY_MS)];
  const { id: profile } = holder;
  if (selectNumber(app, HAS_HAD_ENOUGH, { profile, link: link.id, kind: linkRenewal.name, yesterday }))
    return;
  queueMessage(writer, linkRenewal, { profile, details: { expired: link.id }, notAfter: tomorrow });
}

export const linkRules: WriteRules<'links'> = {
  collection: 'links',
  fields: {},
  // Otherwise someone whom staff have shut out could let themselves back in with an older mail.
  afterDelete({ app, caller, row: { profile } }) {
    if (caller.id)
      execute(app, `DELETE FROM links WHERE profile = {:profile} AND expiresAt <= ${NOW}`, { profile });
  },
};

export const forgetExpired = (app: App): void =>
  void commit(app, SERVER, (writer) =>
    execute(writer.app, 'DELETE FROM links WHERE expiresAt <= {:oldest}', { oldest: oldestRenewable() }),
  );
