// A screen makes up a secret and gets a code for it. The owner approves the code, which everyone in the room
// can read; only the secret, which never leaves the screen but for here, buys the sign-in.
import * as v from 'valibot';
import { OWNERS } from '@/domain/account';
import { PAIRING_CODE, readPairingCode } from '@/domain/display';
import type { Id } from '@/domain/ids';
import { text } from '@/domain/validation/rules';
import { type Approval, PAIRING, type PairingOffer, REVOKED_STATUS, WALL_API } from '@/protocol/displays';
import type { Caller } from '@/server/caller';
import { readAll, readJson, sendJson } from '@/server/http';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { type App, pb, type RequestEvent } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { execute, selectJson, selectText } from '@/server/sql';
import { commitOnce } from '@/server/writes/receipts';
import { displayName, FIRST_LOOK } from './displayRules';

const SECRET = v.pipe(v.string(), v.regex(/^[\w-]{40,200}$/));

function readSecretHash(event: RequestEvent): string {
  const { secret } = readJson(event);
  return v.is(SECRET, secret)
    ? pb.$security.sha256(secret)
    : refuseFields({ secret: 'Must be 40 to 200 random letters or digits.' });
}

/** Answers with a token, if an owner has approved this secret and not revoked it since. */
function sendSignIn(event: RequestEvent, hash: string): boolean {
  const id = selectText(event.app, 'SELECT display FROM _pairings WHERE secretHash = {:hash}', { hash });
  const [display] = id ? event.app.findRecordsByIds('displays', [id]) : [];
  if (!display) return false;
  const record = { id, collectionId: display.collection().id, collectionName: 'displays' };
  sendJson(event, { token: display.newAuthToken(), record });
  return true;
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

function ask(event: RequestEvent): void {
  const [hash, now] = [readSecretHash(event), Date.now()];
  if (sendSignIn(event, hash)) return;
  if (!findOffer(event.app, hash, now)) makeOffer(event.app, hash, event.realIP(), now);
  const offer = findOffer(event.app, hash, now);
  if (offer) sendJson(event, offer);
  // The approval may have come between the two looks.
  else if (!sendSignIn(event, hash)) refuse(429, 'Too many screens are waiting to be paired.');
}

function renew(event: RequestEvent): void {
  if (!sendSignIn(event, readSecretHash(event))) refuse(REVOKED_STATUS, 'This screen is not paired.');
}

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

function createDisplay(app: App, name: string): Id {
  const display = new pb.Record(app.findCachedCollectionByNameOrId('displays'), { ...FIRST_LOOK, name });
  // PocketBase wants one, though a display cannot sign in with it.
  display.setPassword(pb.$security.randomString(40));
  app.save(display);
  return display.id;
}

function approve(event: RequestEvent, caller: Caller): void {
  const { code: typed, name } = readAll<Approval>({ code: text(40), name: displayName }, readJson(event));
  const [code, now] = [readPairingCode(typed), Date.now()];
  countGuess(event.app, caller.id, now);
  commitOnce(event, caller, (app) => {
    const waiting = 'SELECT secretHash FROM _pairings WHERE code = {:code} AND expiresMs > {:now}';
    const hash = selectText(app, waiting, { code, now });
    if (!hash) refuseFields({ code: 'No screen is showing this code. It may have expired.' });
    const id = createDisplay(app, name);
    const link = `UPDATE _pairings SET display = {:id}, code = NULL, address = '' WHERE secretHash = {:hash}`;
    execute(app, link, { id, hash });
    const ownGuess = 'SELECT max(rowid) FROM _pairing_guesses WHERE account = {:account}';
    execute(app, `DELETE FROM _pairing_guesses WHERE rowid = (${ownGuess})`, { account: caller.id });
    return { id };
  });
}

/** A waiting screen asks every two seconds. */
const smallAndQuiet = (): unknown[] => [pb.$apis.bodyLimit(1024), ...quiet()];

export const pairing: ServerModule = {
  routes: [
    { method: 'POST', path: WALL_API.pairing, roles: 'anyone', middlewares: smallAndQuiet, handle: ask },
    { method: 'POST', path: WALL_API.token, roles: 'anyone', middlewares: smallAndQuiet, handle: renew },
    { method: 'POST', path: WALL_API.approve, roles: OWNERS, handle: approve },
  ],
  triggers: () => ({
    displays_forget_secret:
      'AFTER DELETE ON displays BEGIN DELETE FROM _pairings WHERE display = OLD.id; END',
  }),
};
