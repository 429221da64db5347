// A report as spreadsheets: its figures, and the rows of one of them.
import type { ExportFormat } from '@/domain/exports/log';
import { FIGURES } from '@/domain/figures/catalogue';
import {
  type Figure,
  type Filter,
  filterFor,
  type Period,
  type Reading,
  type Split,
} from '@/domain/figures/figure';
import { decimalText } from '@/domain/money/amount';
import type { Currency } from '@/domain/money/currencies';
import { type Report, REPORTED } from '@/domain/reports/report';
import { type PoolReport, shortfallOf } from '@/domain/reports/shortage';
import { type CellValue, Decimal } from '@/domain/spreadsheet';
import type { FigureRow } from '@/protocol/reports';
import { dayOf } from './rows/columns';
import { type List, listOf } from './rows/lists';
import { cityText, filterTexts, keyText, segmentText } from './words';

type Sheet = CellValue[][];

function cellOf(unit: Figure['unit'], value: number | null, currency: Currency): CellValue {
  if (value === null) return '';
  return unit === 'money' ? new Decimal(decimalText(value, currency)) : Number(value.toFixed(4));
}

const SHORTFALL = { label: 'People short', counts: 'How many more people it takes.' };

/** One line for each number on the page, so that a pivot table can arrange them. */
export function figuresSheet(
  report: Report,
  pool: PoolReport | undefined,
  filter: Filter,
  currency: Currency,
): Sheet {
  const sheet: Sheet = [
    ['Figure', 'Period', 'From', 'To', 'Only', 'By', 'Part', 'Value', 'Unit', 'What it counts'],
  ];
  const now = { from: report.today, to: report.today };

  function add(
    list: List,
    period: string,
    { from, to }: Period,
    by: string,
    part: string,
    value: number | null,
  ): void {
    const only = filterTexts(filterFor(list, filter), report.names).join(', ');
    const unit = list.unit === 'money' ? currency : list.unit;
    sheet.push([
      list.label,
      period,
      from,
      to,
      only,
      by,
      part,
      cellOf(list.unit, value, currency),
      unit,
      list.counts,
    ]);
  }

  function addReading(
    list: List,
    period: string,
    days: Period,
    { value, series = [], splits = {} }: Reading,
  ): void {
    add(list, period, days, '', '', value);
    for (const step of series) add(list, period, step, report.step, '', step.value);
    for (const [split, parts] of Object.entries(splits))
      for (const part of parts)
        add(list, period, days, split, keyText(split as Split, part.key, report.names), part.value);
  }

  for (const name of REPORTED) {
    const figure = report.figures[name];
    if (figure?.before) {
      addReading(FIGURES[name], 'chosen', report, figure);
      addReading(FIGURES[name], 'before', report.before, figure.before);
    } else if (figure) addReading(FIGURES[name], 'now', now, figure);
  }
  const [waiting, available] = [listOf('waiting'), listOf('available')];
  for (const supply of [...(pool?.everywhere ?? []), ...(pool?.byCity ?? [])]) {
    const [by, part] =
      supply.place === undefined
        ? ['gender and age', segmentText(supply)]
        : ['gender, age and city', `${segmentText(supply)}, ${cityText(supply.city)}`];
    add(waiting, 'now', now, by, part, supply.customers);
    add(available, 'now', now, by, part, supply.available);
    add({ ...waiting, ...SHORTFALL }, 'now', now, by, part, shortfallOf(supply));
  }
  return sheet;
}

export const rowsSheet = (
  list: List,
  rows: readonly FigureRow[],
  currency: Currency,
  timeZone: string,
): Sheet => [
  [
    'Date',
    'Person',
    'With',
    'Detail',
    list.unit === 'money' ? `Amount ${currency}`.trim() : (list.adds ?? 'Count'),
    'Id',
  ],
  ...rows.map((row) => [
    dayOf(row, timeZone),
    row.personName,
    row.otherName,
    row.detail,
    cellOf(list.unit, row.amount, currency),
    row.id,
  ]),
];

export async function sheetFile(sheet: Sheet, format: ExportFormat): Promise<Blob> {
  const { fileOf } = await import('@/domain/exports/file');
  return fileOf(sheet, format, 'Report');
}
