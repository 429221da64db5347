// Swipes and past matches: rows about two people who are stored already.
import type { Id } from '@/domain/ids';
import { END_REASONS } from '@/domain/match';
import { SWIPE_SOURCES } from '@/domain/swipe';
import { capitalise } from '@/domain/text';
import type { FieldRules, Problems } from '@/domain/validation/rules';
import { SWIPE_RULES, swipeProblems } from '@/domain/validation/swipeRules';
import type { Values } from '@/domain/values';
import { readDecision, readStage } from './cells/words';
import type { Column } from './columns';
import {
  aboutCell,
  type CellReader,
  type Entry,
  moment,
  type Plan,
  planRows,
  readCell,
  readPerson,
  type Setting,
} from './plan';
import { PAST_MATCH_RULES, pastMatchProblems } from './requests';
import { placeOf, type Table } from './table';

interface PairKind {
  /** The two columns that name people, and the fields that they fill. */
  people: Record<string, string>;
  readers: Record<string, CellReader>;
  rules: FieldRules;
  /** A bad cell in one of these costs only itself. */
  dispensable: readonly string[];
  needs: string;
  complete(values: Values): Values;
  problems(values: Values, setting: Setting): Problems;
  pairOf(ids: Id[]): string;
}

/** One entry a pair: its latest row, or the one further down where the times do not say. */
function planPairs(kind: PairKind, table: Table, columns: readonly Column[], setting: Setting): Plan {
  const latest = new Map<string, Entry>();
  const plan = planRows(table, columns, (cells, line, { merged, warnings }) => {
    const read: Values = {};
    for (const cell of cells) {
      const { target } = cell.column;
      const result = kind.people[target]
        ? readPerson(cell, setting)
        : readCell(cell, kind.readers, kind.rules, setting);
      if ('value' in result) read[kind.people[target] ?? target] ??= result.value;
      else if (!kind.dispensable.includes(target)) return aboutCell(cell, result.problem);
      else warnings.push({ line, text: `left out ${aboutCell(cell, result.problem)}` });
    }
    const ids = Object.values(kind.people).map((field) => read[field] as Id);
    if (!ids.every(Boolean)) return kind.needs;
    const values = kind.complete(read);
    const [problem] = Object.entries(kind.problems(values, setting));
    if (problem) {
      const culprit = cells.find(({ column }) => column.target === problem[0]);
      return culprit ? aboutCell(culprit, problem[1]) : problem[1];
    }

    const [entry, rival] = [{ line, values }, latest.get(kind.pairOf(ids))];
    const isOlder = values.at && rival?.values.at && values.at < rival.values.at;
    const [kept, dropped] = isOlder ? [rival, entry] : [entry, rival];
    if (dropped)
      merged.push({
        line: dropped.line,
        text: `skipped. ${capitalise(placeOf(table, kept.line))} is a later answer for the same pair.`,
      });
    latest.set(kind.pairOf(ids), kept);
    return undefined;
  });
  return { ...plan, entries: [...latest.values()] };
}

const SWIPE_NEEDS = 'A swipe needs from_ref, to_ref and decision.';

/** A bad time refuses the row: stored as today's, the swipe would outrank its own corrected import. */
const SWIPES: PairKind = {
  people: { from_ref: 'swiper', to_ref: 'target' },
  readers: {
    decision: readDecision,
    at: moment,
    source: (text) => SWIPE_SOURCES.find((source) => source === text) ?? 'import',
  },
  rules: SWIPE_RULES,
  dispensable: ['reason'],
  needs: SWIPE_NEEDS,
  complete: (values) => ({ source: 'import', ...values }),
  problems: (values, { now }) => (values.decision ? swipeProblems(values, now) : { decision: SWIPE_NEEDS }),
  pairOf: (ids) => ids.join(),
};

const MATCHES: PairKind = {
  people: { a_ref: 'profileA', b_ref: 'profileB' },
  readers: {
    stage: readStage,
    at: moment,
    introducedAt: moment,
    metAt: moment,
    dateAt: moment,
    endReason: (text) => END_REASONS.find((reason) => reason === text.toLowerCase()),
  },
  rules: PAST_MATCH_RULES,
  dispensable: ['datePlace', 'endReason', 'endNote'],
  needs: 'A match needs a_ref and b_ref.',
  complete: (values) => values,
  problems: (values, { now }) => pastMatchProblems(values, now),
  pairOf: (ids) => [...ids].sort().join(),
};

export const planSwipes = (table: Table, columns: readonly Column[], setting: Setting): Plan =>
  planPairs(SWIPES, table, columns, setting);

export const planMatches = (table: Table, columns: readonly Column[], setting: Setting): Plan =>
  planPairs(MATCHES, table, columns, setting);
