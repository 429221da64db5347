// Ranks in two rounds. SQL orders the whole pool by a rough chance, and the model itself orders the finalists.
import type { Id } from '@/domain/ids';
import { ageOf, nameOf } from '@/domain/profile';
import type { Condition } from '@/domain/query';
import { assess } from '@/domain/suggestions/assessment';
import { AFTER_ANSWER, DISCOUNT, estimate, priorityOf } from '@/domain/suggestions/chance';
import { isBroken, isToAsk, type RankedProfile, requirementsOf } from '@/domain/suggestions/checks';
import { obstaclesOf, obstaclesOfOne } from '@/domain/suggestions/eligibility';
import { FIT } from '@/domain/suggestions/fit';
import { PRIOR_ANSWERS, type Side, usualRates, type UsualRates } from '@/domain/suggestions/habits';
import type { CalendarDate } from '@/domain/time';
import type { Ranking } from '@/protocol/suggestions';
import { wideSource } from '@/server/lists/plan';
import { QuerySql } from '@/server/lists/querySql';
import type { App } from '@/server/pocketbase';
import { selectJson } from '@/server/sql';
import { AVAILABLE, CheckSql } from './checkSql';
import { readPairs } from './readPairs';

/** How many more go into the second round than come out of it. */
const SPARE_FINALISTS = 40;

/** Keeping the best few hundred costs far less than sorting all. If too few of them pass, there is another round. */
const SORTED_PER_FINALIST = 12;

/** The logarithm of a priority, from smoothed like rates, the person's wishes and the gap in age. */
function roughScore(sql: CheckSql, person: RankedProfile, usual: UsualRates, today: CalendarDate): string {
  // The candidate is liked at about the rate at which the person's gender likes, and the other way round.
  const rate = (side: Side, rest: number): string =>
    `(${side}Likes + ${sql.bind(PRIOR_ANSWERS * rest)}) / (${side} + ${PRIOR_ANSWERS}.0)`;
  const admirers = `SELECT swiper FROM swipes WHERE target = {:id} AND decision = 'like'`;
  const likesBack = `iif(profile IN (${admirers}), ${AFTER_ANSWER.like}, ${rate('given', usual.received)})`;
  const terms = [
    `ln(${rate('received', usual.given)} * ${likesBack} / (1 + ${DISCOUNT.perProposal} * proposals))`,
  ];

  const age = ageOf(person, today)?.years;
  if (age)
    terms.push(`${FIT.ageGap.each} * coalesce(abs(${sql.age} - ${sql.bind(age)}), ${FIT.ageGap.usual})`);
  for (const wish of requirementsOf(person)) {
    if (wish.weight === 'must') continue;
    terms.push(
      `${wish.weight} * CASE ${sql.meets(wish)} WHEN 1 THEN ${FIT.wish.met} WHEN 0 THEN ${FIT.wish.missed} ELSE 0 END`,
    );
  }
  return terms.join(' + ');
}

/** Whoever has been answered, has said no, has matched, has been suggested or is never to be met. */
const DECIDED = `
  SELECT {:id} UNION ALL SELECT target FROM swipes WHERE swiper = {:id}
  UNION ALL SELECT swiper FROM swipes WHERE target = {:id} AND decision = 'pass'
  UNION ALL SELECT profileB FROM matches WHERE profileA = {:id}
  UNION ALL SELECT profileA FROM matches WHERE profileB = {:id}
  UNION ALL SELECT candidate FROM suggestions WHERE suggestions.profile = {:id}
  UNION ALL SELECT value FROM json_each((SELECT neverIntroduce FROM profiles WHERE id = {:id}))`;

function finalists(
  app: App,
  person: RankedProfile,
  usual: UsualRates,
  today: CalendarDate,
  count: number,
  where: readonly Condition[],
): Id[] {
  const sql = new CheckSql(person, today);
  const musts = requirementsOf(person).filter(({ weight }) => weight === 'must');
  const limits = sql.isWithinLimits().map(([, met]) => met);
  const conditions = [...musts.map((must) => sql.meets(must)), sql.seeks(), ...limits];
  const notMissed = conditions.map((met) => `${met} IS NOT 0`).join(' AND ');
  const filter = new QuerySql(app, 'profiles');
  const andFits =
    where.length > 0
      ? `AND profile IN (SELECT id FROM ${wideSource('profiles')} WHERE ${filter.allForScan(where)})`
      : '';
  const score = roughScore(sql, person, usual, today);
  // The candidates' other musts are dear to read, so they are read in order, and only until enough have passed.
  const amongBest = (limit: number): string => `
    WITH best AS MATERIALIZED (
      SELECT profile, otherMusts FROM _pool WHERE ${notMissed} AND ${AVAILABLE} ${andFits} ORDER BY ${score} DESC LIMIT ${limit})
    SELECT json_array((SELECT count(*) FROM best), json((SELECT json_group_array(profile) FROM (
      SELECT profile FROM best WHERE profile NOT IN (${DECIDED}) AND NOT EXISTS (${sql.missedMusts()})
        AND NOT EXISTS (SELECT 1 FROM json_each((SELECT neverIntroduce FROM profiles WHERE id = profile)) WHERE value = {:id})
      LIMIT ${count}))))`;
  for (let limit = count * SORTED_PER_FINALIST; ; limit *= SORTED_PER_FINALIST) {
    const query = amongBest(limit);
    const parameters = { ...sql.parameters, ...filter.parameters, id: person.id };
    const [sorted, passed] = selectJson<[number, Id[]]>(app, query, parameters) ?? [0, []];
    if (passed.length === count || sorted < limit) return passed;
  }
}

/** The best candidates who have not been suggested to this person yet; undefined when there is no such person. */
export function rank(
  app: App,
  id: Id,
  today: CalendarDate,
  limit: number,
  where: readonly Condition[] = [],
): Ranking | undefined {
  const { first, byGender } = readPairs(app, id, []);
  if (!first) return undefined;
  const obstacles = obstaclesOfOne(first, nameOf(first.profile)).map(({ text }) => text);
  if (obstacles.length > 0) return { items: [], obstacles };

  const usual = usualRates(byGender, first.profile.gender);
  const { pairs } = readPairs(
    app,
    id,
    finalists(app, first.profile, usual, today, limit + SPARE_FINALISTS, where),
  );
  const items = pairs
    .flatMap((pair) => {
      const { chance, outlooks } = estimate(...pair.parties, today, pair.answers);
      const checks = [...outlooks[0].checks, ...outlooks[1].checks];
      if (checks.some(isBroken) || obstaclesOf(pair, ['', '']).length > 0) return [];
      const questions = checks.filter(isToAsk).length + Number(pair.parties[1].profile.seeking.length === 0);
      return { pair, priority: priorityOf(chance, pair.proposals, questions) };
    })
    .sort((a, b) => b.priority - a.priority)
    .slice(0, limit)
    .map(({ pair }) => ({
      id: pair.parties[1].profile.id,
      proposals: pair.proposals,
      ...assess(pair, today),
    }));
  return { items, obstacles };
}
