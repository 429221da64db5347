// Applies the rule on small groups to the catalogue's figures.
import { Disclosure, rowsIn, type Verdict } from '@/domain/cockpit/smallGroups';
import { FIGURE_NAMES, FIGURES } from '@/domain/figures/catalogue';
import { readFigure } from '@/server/figures/read';
import type { App } from '@/server/pocketbase';
import { familyOf, readGroups, type Scope, tableOf } from './cells';

/** Every display has these among its counters. */
const IN_SNAPSHOT: Scope[] = [{ figure: 'introductions' }, { figure: 'customers' }];

export interface Judge {
  /** A count is taken from the very rows that were judged, so no write can come between the two. */
  number(scope: Scope): { verdict: Verdict; value?: number };
  /** Those of `keys`, largest first, that are shown. */
  parts(scope: Scope, keys: readonly string[]): { key: string; value: number }[];
}

/** It can be asked about the `guarded` scopes. `open` are the agency-wide figures that displays show. */
export function judgeOf(app: App, guarded: readonly Scope[], open: readonly Scope[]): Judge {
  const tables = new Set(guarded.map(({ figure }) => tableOf(figure)));
  const known = [...IN_SNAPSHOT, ...open].filter(({ figure }) => tables.has(tableOf(figure)));
  const openFigures = FIGURE_NAMES.filter(
    (name) =>
      !FIGURES[name].breakdown && (FIGURES[name].counter ?? open.some(({ figure }) => figure === name)),
  );
  // Pitches less the pitches that met are those that did not, so that must not be few either.
  const withWholes = (scope: Scope): Scope[] => [
    ...openFigures
      .filter(
        (figure) =>
          scope.period && FIGURES[scope.figure].breakdown && familyOf(figure) === familyOf(scope.figure),
      )
      .map((figure) => ({ figure, period: scope.period })),
    scope,
  ];
  const groupOf = readGroups(app, [...known, ...guarded.flatMap(withWholes)]);
  const disclosure = new Disclosure(known.map((scope) => groupOf(scope)));

  return {
    number(scope) {
      const { unit } = FIGURES[scope.figure];
      const [rows, hits] = [groupOf(scope), groupOf(scope, 'hits')];
      const groups = withWholes(scope).map((one) => groupOf(one));
      const verdict = disclosure.judge(familyOf(scope.figure), unit === 'share' ? [...groups, hits] : groups);
      if (verdict !== 'shown') return { verdict: unit === 'count' ? verdict : 'difference' };
      if (unit === 'count') return { verdict, value: rowsIn(rows) };
      const { value, rows: read } = readFigure(app, scope);
      return read === rowsIn(rows) ? { verdict, value: value ?? undefined } : { verdict: 'difference' };
    },
    parts(scope, keys) {
      const groups = keys.map((key) => groupOf(scope, { key }));
      return disclosure
        .judgeParts(familyOf(scope.figure), groupOf(scope), groups)
        .map((group) => ({ key: keys[groups.indexOf(group)] ?? '', value: rowsIn(group) }));
    },
  };
}
