import { EDITORS, OWNERS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { RankedProfile } from '@/domain/ranking/checks';
import { CANDIDATES, RANKING_API } from '@/domain/ranking/requests';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { checkFields, emptyValues, id, orUnknown, type Rule } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Caller } from '@/server/caller';
import { nowAt } from '@/server/clock';
import { readJson, readWholeNumber, sendJson } from '@/server/http';
import type { ServerModule } from '@/server/module';
import type { RequestEvent } from '@/server/pocketbase';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { commitOnce } from '@/server/writes/receipts';
import { countUndecided, recordConsent } from './bulkConsent';
import { fillQueues } from './fillQueues';
import { ensurePool, POOL_TRIGGERS } from './pool';
import { checkPool } from './poolCheck';
import { assessPair } from './proposing';
import { rank } from './rank';

function readId(name: string, value: unknown, rule: Rule<string> = id): Id {
  const { values, problems } = checkFields({ [name]: rule }, { [name]: value ?? '' });
  refuseAny(problems);
  return values[name] as Id;
}

const idInQuery = (event: RequestEvent, name: string): Id =>
  readId(name, event.request.url.query().get(name));

function pair(event: RequestEvent): void {
  const [a, b] = [idInQuery(event, 'a'), idInQuery(event, 'b')];
  if (a === b) refuseFields({ b: 'A pair is two different people.' });
  const found = assessPair(event.app, a, b, nowAt(event.app).today) ?? refuse(404, UNKNOWN_PERSON);
  sendJson(event, found.assessment);
}

function candidates(event: RequestEvent): void {
  const limit = readWholeNumber(event, 'limit', CANDIDATES.usual);
  if (limit < 1 || limit > CANDIDATES.most) refuseFields({ limit: `Must be from 1 to ${CANDIDATES.most}.` });
  const ranking = rank(event.app, idInQuery(event, 'profile'), nowAt(event.app).today, limit);
  sendJson(event, ranking ?? refuse(404, UNKNOWN_PERSON));
}

function poolCheck(event: RequestEvent): void {
  const { values, problems } = checkFields(PROFILE_RULES, readJson(event));
  refuseAny(problems);
  const prospect = { ...emptyValues(PROFILE_RULES), ...values } as unknown as RankedProfile;
  sendJson(event, checkPool(event.app, prospect, nowAt(event.app).today));
}

function fill(event: RequestEvent, caller: Caller): void {
  const after = readId('after', readJson(event).after, orUnknown(id, ''));
  sendJson(event, fillQueues(event.app, caller, after));
}

export const ranking: ServerModule = {
  routes: [
    { method: 'GET', path: RANKING_API.pair, roles: STAFF, handle: pair },
    { method: 'GET', path: RANKING_API.candidates, roles: STAFF, handle: candidates },
    { method: 'POST', path: RANKING_API.poolCheck, roles: STAFF, handle: poolCheck },
    { method: 'POST', path: RANKING_API.fillQueues, roles: EDITORS, handle: fill },
    {
      method: 'POST',
      path: RANKING_API.undecided,
      roles: STAFF,
      handle: (event) => sendJson(event, countUndecided(event.app, readJson(event))),
    },
    {
      method: 'POST',
      path: RANKING_API.consent,
      roles: OWNERS,
      handle: (event, caller) => commitOnce(event, caller, (app) => recordConsent(app, readJson(event))),
    },
  ],
  triggers: () => POOL_TRIGGERS,
  start: ensurePool,
};
