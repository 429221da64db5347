import { type Criterion, type RankedProfile, requirementsOf } from '@/domain/ranking/checks';
import type { PoolCheck } from '@/domain/ranking/requests';
import type { CalendarDate } from '@/domain/time';
import type { App } from '@/server/pocketbase';
import { selectJson } from '@/server/sql';
import { AVAILABLE, CheckSql } from './checkSql';

/** How many people miss the same musts: the prospect's, then their own. */
type Group = [people: number, own: (Criterion | null)[], theirs: Criterion[]];

/** Counts the people who fit a prospect both ways. Gender is not a cost, since nobody could give it up. */
export function checkPool(app: App, prospect: RankedProfile, today: CalendarDate): PoolCheck {
  const sql = new CheckSql(prospect, today);
  const musts = requirementsOf(prospect).filter(({ weight }) => weight === 'must');
  const genders = musts.filter(({ criterion }) => criterion === 'gender').map((must) => sql.meets(must));
  const open = [...genders, sql.seeks()].map((met) => `${met} IS NOT 0`).join(' AND ');
  const missed = musts.map((must) => `iif(${sql.meets(must)} IS 0, '${must.criterion}', NULL)`);
  const others = `_pool WHERE ${AVAILABLE} AND profile != {:id}`;
  const groups = `
    SELECT json_group_array(json_array(people, json(own), json(theirs))) FROM (
      SELECT count(*) AS people, json_array(${missed.join(', ')}) AS own,
        (SELECT json_group_array(criterion) FROM (${sql.missedMusts()})) AS theirs
      FROM ${others} AND ${open} GROUP BY own, theirs)`;
  const [pool, found] = selectJson<[number, Group[]]>(
    app,
    `json_array((SELECT count(*) FROM ${others}), json((${groups})))`,
    { ...sql.parameters, id: prospect.id },
  ) ?? [0, []];

  let fits = 0;
  const costs: PoolCheck['costs'] = [];
  for (const [people, ...sides] of found) {
    const [own = [], theirs = []] = sides.map((criteria) => [...new Set(criteria.filter(Boolean))]);
    const [criterion, another] = [...own, ...theirs];
    if (!criterion) fits += people;
    else if (!another) {
      const isOwn = own.length > 0;
      const cost = costs.find((one) => one.criterion === criterion && one.own === isOwn);
      if (cost) cost.people += people;
      else costs.push({ criterion, own: isOwn, people });
    }
  }
  return { pool, fits, costs: costs.sort((a, b) => b.people - a.people) };
}
