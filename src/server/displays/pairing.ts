// A screen makes up a secret and gets a code for it. The owner approves the code, which everyone in the room
// can read; only the secret, which never leaves the screen but for here, buys the sign-in.
import * as v from 'valibot';
import { PAIRING_CODE, readPairingCode } from '@/domain/display';
import type { Id } from '@/domain/ids';
import { text } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import {
  type Approval,
  DISPLAYS_API,
  type DisplaySignIn,
  PAIRING,
  type PairingOffer,
  REVOKED_STATUS,
} from '@/protocol/displays';
import { readAll } from '@/server/http';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { nowMs } from '@/server/now';
import { type App, pb } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { type Call, type JsonText, route } from '@/server/route';
import { execute, selectJson, selectText } from '@/server/sql';
import { commitOnce } from '@/server/writes/action';
import { saveRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { displayName } from './displayRules';

const SECRET = v.pipe(v.string(), v.regex(/^[\w-]{40,200}$/));

function readSecretHash({ secret }: Values): string {
  return v.is(SECRET, secret)
    ? pb.$security.sha256(secret)
    : refuseFields({ secret: 'Must be 40 to 200 random letters or digits.' });
}

/** A token, if an owner has approved this secret and not revoked it since. */
function signInFor(app: App, hash: string): DisplaySignIn | undefined {
  const id = selectText(app, 'SELECT display FROM _pairings WHERE secretHash = {:hash}', { hash });
  const [display] = id ? app.findRecordsByIds('displays', [id]) : [];
  if (!display) return undefined;
  return {
    token: display.newAuthToken(),
    record: { id, collectionId: display.collection().id, collectionName: 'displays' },
  };
}

const findOffer = (app: App, hash: string, now: number): PairingOffer | undefined =>
  selectJson(
    app,
    `SELECT json_object('code', code, 'remainingMs', expiresMs - {:now}) FROM _pairings
     WHERE secretHash = {:hash} AND display = '' AND expiresMs > {:now}`,
    { hash, now },
  );

function makeOffer(app: App, hash: string, address: string, now: number): void {
  execute(app, `DELETE FROM _pairings WHERE display = '' AND expiresMs <= {:now}`, { now });
  execute(
    app,
    `INSERT OR IGNORE INTO _pairings (secretHash, code, expiresMs, address)
     SELECT {:hash}, {:code}, {:expiresMs}, {:address} FROM (
       SELECT count(*) AS waiting, total(address = {:address}) AS here FROM _pairings WHERE display = '')
     WHERE waiting < ${PAIRING.waitingInAll} AND here < ${PAIRING.waitingPerAddress}`,
    {
      hash,
      address,
      code: pb.$security.randomStringWithAlphabet(PAIRING_CODE.length, PAIRING_CODE.alphabet),
      expiresMs: now + PAIRING.codeLifeMs,
    },
  );
}

function ask({ event, app, sent }: Call): PairingOffer | DisplaySignIn {
  const [hash, now] = [readSecretHash(sent), nowMs()];
  const known = signInFor(app, hash) ?? findOffer(app, hash, now);
  if (known) return known;
  makeOffer(app, hash, event.realIP(), now);
  // The approval may have come between the two looks.
  return (
    findOffer(app, hash, now) ??
    signInFor(app, hash) ??
    refuse(429, 'Too many screens are waiting to be paired.')
  );
}

const renew = ({ app, sent }: Call): DisplaySignIn =>
  signInFor(app, readSecretHash(sent)) ?? refuse(REVOKED_STATUS, 'This screen is not paired.');

/** Every try counts as wrong until it proves right, so that tries sent together cannot slip past the limit. */
function countGuess(app: App, account: Id, now: number): void {
  execute(app, 'DELETE FROM _pairing_guesses WHERE atMs <= {:old}', { old: now - PAIRING.guessWindowMs });
  const counted = execute(
    app,
    `INSERT INTO _pairing_guesses SELECT {:account}, {:now}
     WHERE (SELECT count(*) FROM _pairing_guesses WHERE account = {:account}) < ${PAIRING.wrongGuesses}`,
    { account, now },
  );
  if (!counted) refuse(429, 'Too many wrong codes. Try again in five minutes.');
}

function createDisplay(writer: Writer, name: string): Id {
  const display = new pb.Record(writer.app.findCachedCollectionByNameOrId('displays'));
  // PocketBase wants one, though a display cannot sign in with it.
  display.setPassword(pb.$security.randomString(40));
  saveRow(writer, display, { name });
  return display.id;
}

function approve(call: Call<Approval>): JsonText {
  const { caller, sent } = call;
  const { code: typed, name } = readAll({ code: text(40), name: displayName }, sent);
  const [code, now] = [readPairingCode(typed), nowMs()];
  countGuess(call.app, caller.id, now);
  return commitOnce(call, (writer) => {
    const { app } = writer;
    const waiting = 'SELECT secretHash FROM _pairings WHERE code = {:code} AND expiresMs > {:now}';
    const hash = selectText(app, waiting, { code, now });
    if (!hash) refuseFields({ code: 'No screen is showing this code. It may have expired.' });
    const id = createDisplay(writer, name);
    const link = `UPDATE _pairings SET display = {:id}, code = NULL, address = '' WHERE secretHash = {:hash}`;
    execute(app, link, { id, hash });
    const ownGuess = 'SELECT max(rowid) FROM _pairing_guesses WHERE account = {:account}';
    execute(app, `DELETE FROM _pairing_guesses WHERE rowid = (${ownGuess})`, { account: caller.id });
    return { id };
  });
}

export const pairing: ServerModule = {
  // A waiting screen asks every two seconds.
  routes: [
    route(DISPLAYS_API.pairing, ask, quiet),
    route(DISPLAYS_API.token, renew, quiet),
    route(DISPLAYS_API.approve, approve),
  ],
  triggers: () => ({
    displays_forget_secret:
      'AFTER DELETE ON displays BEGIN DELETE FROM _pairings WHERE display = OLD.id; END',
  }),
};
