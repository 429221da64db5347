import { type Choices, recogniseColumns } from '@/domain/imports/columns';
import { type Draft, planWith } from '@/domain/imports/draft';
import { readText } from '@/domain/imports/file';
import type { KnownPerson } from '@/domain/imports/identity';
import { describeWarnings } from '@/domain/imports/report';
import type { ImportKind, Table } from '@/domain/imports/table';

const SETTING = {
  now: { epochMs: Date.parse('2027-03-09T12:00:00Z'), today: '2027-03-09' },
  timeZone: 'Europe/Berlin',
  phoneRegion: 'DE',
  matchmakers: [{ id: 'mara00000000000', name: 'Mara Sample' }],
  targets: null,
  hasErasures: false,
};

export function draftOf(kind: ImportKind, csv: string | Table, said: Choices = {}): Draft {
  const table = typeof csv === 'string' ? readText(kind, csv) : csv;
  return {
    kind,
    table,
    columns: recogniseColumns(kind, table, said),
    targets: {},
    layout: '',
    setting: SETTING,
  };
}

export function planOf(kind: ImportKind, csv: string | Table, { known = [] as KnownPerson[] } = {}) {
  const draft = draftOf(kind, csv);
  const plan = planWith(draft, known);
  expect(plan.entries.length + plan.merged.length + plan.refused.length).toBe(draft.table.rows.length);
  return { values: plan.entries.map(({ values }) => values), warnings: describeWarnings(plan, draft.table) };
}
