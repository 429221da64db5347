// A token is the profile's id and a signature. It is stored nowhere, and works for as long as the profile exists.
import type { Id } from '@/domain/ids';
import { MESSAGES_API } from '@/protocol/sending';
import { GUEST } from '@/server/caller';
import { type App, pb } from '@/server/pocketbase';
import { withdrawConsent } from '@/server/profiles/withdrawConsent';
import { publicAddress } from '@/server/publicAddress';
import { refuse } from '@/server/refusals';
import type { Call } from '@/server/route';
import { selectRows } from '@/server/rows';
import { commit } from '@/server/transaction';
import { unsubscribeKeys } from './unsubscribeKeys';

const tokensFor = (app: App, profile: Id): string[] =>
  unsubscribeKeys(app).map((key) => `${profile}.${pb.$security.hs256(profile, key).slice(0, 32)}`);

export function unsubscribeAddresses(app: App, profile: Id): { page: string; oneClick: string } {
  const origin = publicAddress(app);
  const [token] = tokensFor(app, profile);
  return {
    page: `${origin}/unsubscribe#${token}`,
    oneClick: `${origin}${MESSAGES_API.unsubscribe.path}?token=${token}`,
  };
}

const THEM_OR_SURVIVOR = 'id IN ({:signed}, (SELECT profile FROM merges WHERE twin = {:signed}))';

export function unsubscribe(call: Call<{ token: string }>): { unsubscribed: true } {
  const token = call.event.request.url.query().get('token') || String(call.sent.token);
  const [signed = ''] = token.split('.');
  if (!tokensFor(call.app, signed).some((valid) => pb.$security.equal(token, valid)))
    refuse(400, 'This link is not complete. Open it again from the mail.');
  commit(call.app, GUEST, (writer) => {
    const [profile] = selectRows(writer.app, 'profiles', THEM_OR_SURVIVOR, { signed });
    if (profile) withdrawConsent(writer, profile, { purpose: 'marketing', source: 'unsubscribe link' });
  });
  return { unsubscribed: true };
}
