import { type Criterion, type RankedProfile, requirementsOf } from '@/domain/suggestions/checks';
import type { CalendarDate } from '@/domain/time';
import type { PoolCheck } from '@/protocol/suggestions';
import type { App } from '@/server/pocketbase';
import { selectJson } from '@/server/sql';
import { AVAILABLE, CheckSql } from './checkSql';

/** A must of the prospect's own, or one that others have. */
type Cause = Omit<PoolCheck['costs'][number], 'people'>;

/** How many people miss the same: a bit for each cause that has a column, and the `otherMusts` that they have. */
type Group = [people: number, bits: number, others: Criterion[]];

const isSame = (a: Cause, b: Cause): boolean => a.criterion === b.criterion && a.own === b.own;

function tally(groups: readonly Group[], causes: readonly Cause[]): Omit<PoolCheck, 'pool'> {
  let fits = 0;
  const costs: PoolCheck['costs'] = [];
  for (const [people, bits, others] of groups) {
    const [cause, another] = [
      ...causes.filter((_, place) => bits === 2 ** place),
      ...[...new Set(others)].map((criterion) => ({ criterion, own: false })),
    ];
    if (!cause) fits += people;
    else if (!another) {
      const cost = costs.find((one) => isSame(one, cause));
      if (cost) cost.people += people;
      else costs.push({ ...cause, people });
    }
  }
  return { fits, costs: costs.sort((a, b) => b.people - a.people) };
}

/** Counts the people who fit a prospect both ways. Gender is not a cost, since nobody could give it up. */
export function checkPool(app: App, prospect: RankedProfile, today: CalendarDate): PoolCheck {
  const sql = new CheckSql(prospect, today);
  const musts = [
    ...requirementsOf(prospect)
      .filter(({ weight }) => weight === 'must')
      .map((must) => ({ criterion: must.criterion, own: true, met: sql.meets(must) })),
    ...sql.isWithinLimits().map(([criterion, met]) => ({ criterion, own: false, met })),
  ];
  const genders = musts.filter(({ criterion }) => criterion === 'gender').map(({ met }) => met);
  const open = [...genders, sql.seeks()].map((met) => `${met} IS NOT 0`).join(' AND ');
  const causes = musts
    .filter(
      (must, place) => must.criterion !== 'gender' && musts.findIndex((one) => isSame(one, must)) === place,
    )
    .map(({ criterion, own }) => ({ criterion, own }));
  const bits = causes.map((cause, place) => {
    const missed = musts.filter((must) => isSame(must, cause)).map(({ met }) => `${met} IS 0`);
    return `iif(${missed.join(' OR ')}, ${2 ** place}, 0)`;
  });
  const others = `_pool WHERE ${AVAILABLE} AND profile != {:id}`;
  // The LIMIT keeps `bits` from being worked out three times. Whoever has two bits is no one must's cost.
  const groups = `
    SELECT json_group_array(json_array(
      people, bits, json((SELECT json_group_array(criterion) FROM (${sql.missedMusts()})))))
    FROM (SELECT count(*) AS people, bits, otherMusts
      FROM (SELECT ${bits.join(' + ')} AS bits, otherMusts FROM ${others} AND ${open} LIMIT -1)
      WHERE bits & (bits - 1) = 0 GROUP BY bits, otherMusts)`;
  const [pool, found] = selectJson<[number, Group[]]>(
    app,
    `json_array((SELECT count(*) FROM ${others}), json((${groups})))`,
    { ...sql.parameters, id: prospect.id },
  ) ?? [0, []];
  return { pool, ...tally(found, causes) };
}
