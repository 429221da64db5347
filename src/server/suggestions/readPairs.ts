// Reads all that is known about one person and some others, at one instant.
import type { Id } from '@/domain/ids';
import type { Stage } from '@/domain/match';
import { type Answers, learn } from '@/domain/suggestions/chance';
import { RANKED_FIELDS, type RankedProfile } from '@/domain/suggestions/checks';
import type { Pair, Party } from '@/domain/suggestions/eligibility';
import { PRIOR_ANSWERS, type Runs, type Side, type Tallies } from '@/domain/suggestions/habits';
import type { Units } from '@/domain/units';
import { AMONG_IDS } from '@/server/bulk';
import type { App } from '@/server/pocketbase';
import { selectJson } from '@/server/sql';
import { PERSON_ON } from './pool';

/** Every answer counts, but the company that they were given in is judged from a sample. */
const COMPANY_SAMPLE = 200;

const JSON_FIELDS: readonly string[] = [
  ...['consent', 'neverIntroduce', 'preferences', 'seeking', 'location', 'languages', 'interests', 'custom'],
];

const PROFILE = `json_object('id', id, ${RANKED_FIELDS.map((field) =>
  JSON_FIELDS.includes(field) ? `'${field}', json(profiles.${field})` : `'${field}', profiles.${field}`,
).join(', ')})`;

const tallySql = (row: string, side: Side): string =>
  `'answers', ${row}.${side}, 'likes', ${row}.${side}Likes`;

/** The SQL twin of `runOf` in `cli/evaluate/history.ts`. */
function runSql(side: Side, opposite: Side): string {
  const company = `
    SELECT other.${opposite}Likes - (decision = 'like') AS likes, other.${opposite} - 1.0 + ${PRIOR_ANSWERS} AS weight
    FROM swipes CROSS JOIN _pool AS other ON other.profile = ${PERSON_ON[opposite]}
    WHERE ${PERSON_ON[side]} = profiles.id LIMIT ${COMPANY_SAMPLE}`;
  return `json((SELECT json_object(${tallySql('own', side)},
    'seen', coalesce(avg(likes / weight), 0), 'unseen', coalesce(avg(${PRIOR_ANSWERS} / weight), 1)) FROM (${company})))`;
}

const answerSql = (swiper: string, target: string): string =>
  `coalesce((SELECT decision FROM swipes WHERE swiper = ${swiper} AND target = ${target}), '')`;

const BY_GENDER = `SELECT json_group_object(gender, json_object(
  'given', json_object(${tallySql('_pool_genders', 'given')}),
  'received', json_object(${tallySql('_pool_genders', 'received')}))) FROM _pool_genders`;

const PEOPLE = `
  SELECT json_group_array(json_object(
    'profile', ${PROFILE},
    'runs', json_object('given', ${runSql('given', 'received')}, 'received', ${runSql('received', 'given')}),
    'proposals', own.proposals,
    'holds', (SELECT count(*) FROM customers WHERE customers.profile = profiles.id AND +customers.status = 'on hold'),
    'answers', json_array(${answerSql('{:first}', 'profiles.id')}, ${answerSql('profiles.id', '{:first}')}),
    'stage', coalesce((SELECT stage FROM matches
      WHERE profileA = min({:first}, profiles.id) AND profileB = max({:first}, profiles.id)), '')))
  FROM profiles CROSS JOIN _pool AS own ON own.profile = profiles.id
  WHERE profiles.id ${AMONG_IDS}`;

interface Stored {
  profile: RankedProfile;
  runs: Runs;
  proposals: number;
  holds: number;
  answers: Answers;
  stage: Stage | '';
}

export interface Pairs {
  /** Undefined when there is no such profile. Others who do not exist are left out. */
  first: Party | undefined;
  pairs: (Pair & { proposals: number })[];
  byGender: Record<string, Tallies>;
}

export function readPairs(app: App, firstId: Id, others: readonly Id[]): Pairs {
  const [byGender, people, units] = selectJson<[Pairs['byGender'], Stored[], Units?]>(
    app,
    `json_array(json((${BY_GENDER})), json((${PEOPLE})), (SELECT iif(units = '', 'metric', units) FROM agency))`,
    { first: firstId, ids: JSON.stringify([firstId, ...others]) },
  ) ?? [{}, []];
  const partyOf = ({ profile, runs, holds }: Stored): Party => ({
    ...learn(profile, runs, byGender),
    onHold: holds > 0,
  });
  const stored = people.find(({ profile }) => profile.id === firstId);
  if (!stored) return { first: undefined, pairs: [], byGender };
  const first = partyOf(stored);
  const pairs = people
    .filter((other) => other !== stored)
    .map((other) => {
      const { answers, stage, proposals } = other;
      return { parties: [first, partyOf(other)] as const, answers, stage, proposals, units };
    });
  return { first, pairs, byGender };
}
