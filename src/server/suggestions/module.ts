import * as v from 'valibot';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Assessment } from '@/domain/suggestions/assessment';
import type { RankedProfile } from '@/domain/suggestions/checks';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { emptyValues, id, optionalId } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Values } from '@/domain/values';
import {
  CANDIDATES,
  type CandidatesRequest,
  type PoolCheck,
  type Ranking,
  SUGGESTIONS_API,
} from '@/protocol/suggestions';
import { nowAt } from '@/server/clock';
import { readAll, readFields, readLimit } from '@/server/http';
import { countUpTo, WHERE_RULE } from '@/server/lists/readQuery';
import type { ServerModule } from '@/server/module';
import { refuse, refuseFields } from '@/server/refusals';
import { type Call, route } from '@/server/route';
import { action } from '@/server/writes/action';
import { countUndecided, recordConsent } from './bulkConsent';
import { fillQueues } from './fillQueues';
import { ensurePool, POOL_TRIGGERS } from './pool';
import { checkPool } from './poolCheck';
import { assessPair } from './proposing';
import { rank } from './rank';
import { shortlist } from './shortlist';
import { suggestionRules } from './suggestionRules';

function pair({ app, sent }: Call<{ a: Id; b: Id }>): Assessment {
  const { a, b } = readAll({ a: id, b: id }, sent);
  if (a === b) refuseFields({ b: 'A pair is two different people.' });
  return assessPair(app, a, b, nowAt(app).today)?.assessment ?? refuse(404, UNKNOWN_PERSON);
}

function candidates({ event, app, sent }: Call<{ profile: Id }>): Ranking {
  const limit = readLimit(event, CANDIDATES.usual, CANDIDATES.most);
  return (
    rank(app, readAll({ profile: id }, sent).profile, nowAt(app).today, limit) ?? refuse(404, UNKNOWN_PERSON)
  );
}

const NARROWING_RULES = {
  profile: id,
  where: WHERE_RULE,
  limit: v.nullish(countUpTo(CANDIDATES.most), CANDIDATES.usual),
};

function filteredCandidates({ app, sent }: Pick<Call, 'app'> & { sent: Values }): Ranking {
  const { profile, where, limit } = readAll<Required<CandidatesRequest>>(NARROWING_RULES, sent);
  return rank(app, profile, nowAt(app).today, limit, where) ?? refuse(404, UNKNOWN_PERSON);
}

function poolCheck({ app, sent }: Call<Partial<Profile>>): PoolCheck {
  const prospect = { ...emptyValues(PROFILE_RULES), ...readFields(PROFILE_RULES, sent) } as RankedProfile;
  return checkPool(app, prospect, nowAt(app).today);
}

export default {
  routes: [
    route(SUGGESTIONS_API.pair, pair),
    route(SUGGESTIONS_API.candidates, candidates),
    route(SUGGESTIONS_API.filteredCandidates, filteredCandidates),
    route(SUGGESTIONS_API.shortlist, shortlist),
    route(SUGGESTIONS_API.poolCheck, poolCheck),
    route(SUGGESTIONS_API.fillQueues, ({ app, caller, sent }) =>
      fillQueues(app, caller, readAll({ after: optionalId }, sent).after),
    ),
    route(SUGGESTIONS_API.undecided, ({ app, sent }) => countUndecided(app, sent)),
    action(SUGGESTIONS_API.consent, ({ app }, sent) => recordConsent(app, sent)),
  ],
  writeRules: [suggestionRules],
  triggers: () => POOL_TRIGGERS,
  start: ensurePool,
} satisfies ServerModule;
