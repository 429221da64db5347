import type { Preference } from '@/domain/profile';
import { BYTE_ORDER_MARK, csvLines } from '@/domain/spreadsheet';
import { rangeWords } from '@/domain/suggestions/rangeWords';
import { capitalise, listOf } from '@/domain/text';
import { lengthText, type Units } from '@/domain/units';
import type { Draft } from './draft';
import { FIELDS, REASON_HEADER } from './fields';
import type { Entry, Plan, Remark } from './plan';
import type { ImportedContract, ImportedPerson, Outcome } from './requests';
import { placeOf, quote, type Table } from './table';

/** Every row that was read is in exactly one of the first five lists. */
export interface Report {
  created: Remark[];
  updated: Remark[];
  unchanged: Remark[];
  merged: Remark[];
  /** Rows of which nothing was stored: bad ones, and those that a stopped import did not reach. */
  refused: Remark[];
  warnings: Remark[];
}

const NOT_REACHED = 'The import was stopped before this row.';

const FOUND_BY: Record<string, string> = {
  id: 'Exported from here',
  ref: 'Known by ref',
  email: 'Known by email',
  phone: 'Known by phone',
  cells: 'Imported before',
  merge: 'Known from before a merge',
};

type Telling = ImportedPerson & {
  text?: string;
  contract?: ImportedContract;
  decision?: string;
  stage?: string;
  at?: string;
};

function describeAsk(ask: Preference, units: Units): string {
  const must = ask.weight === 'must' ? ' (a must)' : '';
  if ('anyOf' in ask)
    return `${FIELDS.profiles[ask.criterion]?.label.toLowerCase()}: ${listOf(ask.anyOf, 'or')}${must}`;
  return `${rangeWords(ask, units)}${ask.criterion === 'age' ? ' years' : ''}${must}`;
}

/** How a new row was understood, so that a wrong column, date order or unit shows before it is stored. */
function readingOf(
  {
    gender,
    birthDate,
    birthYear,
    heightCm,
    city,
    contract,
    decision,
    stage,
    at,
    asks = [],
    notes = [],
    text,
  }: Telling,
  units: Units = 'metric',
): string {
  const { granted, used = 0, returned = 0 } = contract ?? {};
  return [
    gender,
    birthDate ? `born ${birthDate}` : birthYear && `born about ${birthYear}`,
    heightCm && lengthText('heightCm', heightCm, units),
    city,
    contract?.leadStage && `lead stage ${contract.leadStage}`,
    contract?.packageName,
    granted !== undefined && `${granted - used + returned} of ${granted} introductions owed`,
    decision ?? stage,
    at && `${at.slice(0, 16)} UTC`,
    notes.length > 0 && (notes.length > 1 ? `${notes.length} notes` : 'a note'),
    asks.length > 0 &&
      `asks for ${listOf(
        asks.map((ask) => describeAsk(ask, units)),
        'and',
      )}`,
    text && quote(text),
  ]
    .filter(Boolean)
    .join(', ');
}

const PLAIN_LABELS: Record<string, string> = {
  custom: 'custom fields',
  consent: 'consent',
  preferences: 'preferences',
  neverIntroduce: 'never introduce',
  notes: 'notes',
};

function reasonFor(
  { kind, setting }: Draft,
  { foundBy = '', values }: Entry,
  { result, fields = [] }: Outcome,
): string {
  const known = FOUND_BY[foundBy];
  if (result === 'created')
    return known
      ? `${known}. Becomes a customer. ${readingOf({ contract: values.contract as ImportedContract })}`.trim()
      : readingOf(values, setting.units);
  // A new city brings its location with it.
  const named = fields.filter((field) => field !== 'location' || !fields.includes('city'));
  const labels = named.map((field) =>
    (PLAIN_LABELS[field] ?? FIELDS[kind][field]?.label ?? field).toLowerCase(),
  );
  return `${known ?? 'Already stored'}. ${result === 'updated' ? `Changes ${listOf(labels, 'and')}` : 'Nothing new'}.`;
}

const byLine = (remarks: Remark[]): Remark[] => remarks.sort((a, b) => a.line - b.line);

export function reportOn(draft: Draft, plan: Plan, outcomes: ReadonlyMap<Entry, Outcome>): Report {
  const { merged, refused, warnings } = plan;
  const report: Report = {
    created: [],
    updated: [],
    unchanged: [],
    merged,
    refused: [...refused],
    warnings: [...warnings],
  };
  for (const entry of plan.entries) {
    const { line } = entry;
    const outcome = outcomes.get(entry) ?? { result: 'refused', remark: NOT_REACHED };
    const isRefused = outcome.result === 'refused';
    report[outcome.result].push({
      line,
      text: isRefused ? (outcome.remark ?? '') : reasonFor(draft, entry, outcome),
    });
    if (outcome.remark && !isRefused) report.warnings.push({ line, text: outcome.remark });
  }
  Object.values(report).forEach(byLine);
  return report;
}

/** The three add up to the rows read. */
export const countsOf = (report: Report): { created: number; updated: number; skipped: number } => ({
  created: report.created.length,
  updated: report.updated.length,
  skipped: report.unchanged.length + report.merged.length + report.refused.length,
});

/** All that someone should look at, in the order of the file. */
export function describeWarnings(
  { warnings, merged, refused }: Pick<Report, 'warnings' | 'merged' | 'refused'>,
  table: Table,
): string[] {
  const skips = refused
    .filter(({ text }) => text !== NOT_REACHED)
    .map(({ line, text }) => ({ line, text: `skipped. ${text}` }));
  return byLine([...warnings, ...merged, ...skips]).map(
    ({ line, text }) => `${capitalise(placeOf(table, line))}: ${text}`,
  );
}

/** The refused rows as they were read, each behind its reason. Once mended, this file can be imported. */
export function skippedRowsCsv(table: Table, { refused }: Report): string {
  const { header, rows } = table;
  const reasons = new Map(refused.map(({ line, text }) => [line, text]));
  const skipped = rows.filter(({ line }) => reasons.has(line));
  return (
    BYTE_ORDER_MARK +
    csvLines([
      [REASON_HEADER, ...header.cells],
      ...skipped.map(({ line, cells }) => [
        `${capitalise(placeOf(table, line))}: ${reasons.get(line)}`,
        ...cells,
      ]),
    ])
  );
}
