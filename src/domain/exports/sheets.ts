// Each list as a sheet, under the headers and in the spellings that an import reads back unchanged.
import type { AnyRow } from '@/domain/collections';
import { writeList } from '@/domain/imports/cells/lists';
import { CUSTOM_PREFIX } from '@/domain/imports/columns';
import { CONTRACT } from '@/domain/imports/fields';
import { decimalText } from '@/domain/money/amount';
import type { Currency } from '@/domain/money/currencies';
import { kindOfPayment, type Payment } from '@/domain/money/records';
import { isSomewhere } from '@/domain/places';
import { nameOf, type Profile } from '@/domain/profile';
import { fieldOf, isDescending, sortedAs } from '@/domain/query';
import { type CellValue, Decimal } from '@/domain/spreadsheet';
import { toEpochMs } from '@/domain/time';
import { dateIn } from '@/domain/zonedTime';
import type { ExportedList } from './log';

/** A row with the rows that it names, as the records API expands them. */
export type ExpandedRow = AnyRow & { expand?: Record<string, AnyRow | undefined> };

type Cells = Record<string, CellValue>;

const pick = (row: object, fields: readonly string[]): Cells =>
  Object.fromEntries(fields.map((field) => [field, (row as Cells)[field] ?? '']));

/** With its keys sorted, since their stored order depends on how the row was written. */
const json = (list: readonly (object | string)[] | null): string =>
  list?.length ? JSON.stringify(list, list.flatMap((item) => Object.keys(item)).sort()) : '';

function personCells(profile: Profile): Cells {
  const { lat, lon } = profile.location;
  const isPlaced = isSomewhere(profile.location);
  return {
    ...pick(profile, ['ref', 'name', 'email', 'phone', 'gender']),
    seeking: writeList(profile.seeking),
    birthDate: profile.birthDate,
    birthYear: profile.birthYear || '',
    city: profile.city,
    lat: isPlaced ? lat : '',
    lon: isPlaced ? lon : '',
    heightCm: profile.heightCm || '',
    ...pick(profile, ['occupation', 'education', 'smoking', 'children', 'wantsChildren', 'religion', 'bio']),
    ...pick(profile, ['cardName', 'summary']),
    interests: writeList(profile.interests ?? []),
    languages: writeList(profile.languages ?? []),
    tags: writeList(profile.tags ?? []),
  };
}

/** The id keeps people apart who share all else, and finds those again who have only a name. */
const closingCells = ({ id, custom }: Profile): Cells => ({
  matchdeckId: id,
  ...Object.fromEntries(Object.entries(custom ?? {}).map(([name, answer]) => [CUSTOM_PREFIX + name, answer])),
});

const personIn = ({ expand }: ExpandedRow, field: string): Profile => expand?.[field] as unknown as Profile;

function naming(row: ExpandedRow, field: string, prefix: string): Cells {
  const person = personIn(row, field);
  return { [`${prefix}_ref`]: person.ref || person.id, [`${prefix}_name`]: nameOf(person) };
}

/** The agency's currency and time zone. */
export interface SheetSetting {
  currency: Currency;
  timeZone: string;
}

/** The amounts of a sheet add up to the cash of its period, since a correction has the date of its mistake. */
function paymentCells(row: ExpandedRow, { currency, timeZone }: SheetSetting): Cells {
  const payment = row as unknown as Payment;
  const payer = personIn(row, 'profile') as Profile | undefined;
  return {
    date: dateIn(toEpochMs(payment.at), timeZone),
    kind: kindOfPayment(payment),
    amount: new Decimal(decimalText(payment.amount, currency)),
    currency,
    customer: payer ? nameOf(payer) : '',
    customer_ref: payer ? payer.ref || payer.id : '',
    package: payment.packageName,
    ...pick(row, ['method', 'ref', 'note']),
    entered: dateIn(toEpochMs(payment.created), timeZone),
    ...pick(row, ['id', 'corrects', 'sale']),
  };
}

interface Sheet {
  expand: readonly string[];
  /** Whether it needs more of an expanded profile than who it is. */
  wholePeople?: boolean;
  cells(row: ExpandedRow, setting: SheetSetting): Cells;
}

export const SHEETS: Record<ExportedList, Sheet> = {
  profiles: {
    expand: [],
    cells(row) {
      const profile = row as unknown as Profile;
      return {
        ...personCells(profile),
        ...pick(profile, ['status', 'created']),
        consent: json(profile.consent),
        preferences: json(profile.preferences),
        neverIntroduce: json(profile.neverIntroduce),
        ...closingCells(profile),
      };
    },
  },
  customers: {
    expand: ['profile', 'matchmaker'],
    wholePeople: true,
    cells: (row) => ({
      ...personCells(personIn(row, 'profile')),
      ...pick(row, Object.keys(CONTRACT)),
      matchmaker: String(row.expand?.matchmaker?.name ?? ''),
      ...closingCells(personIn(row, 'profile')),
    }),
  },
  suggestions: {
    expand: ['profile', 'candidate'],
    cells: (row) => ({
      ...naming(row, 'profile', 'customer'),
      ...naming(row, 'candidate', 'candidate'),
      ...pick(row, ['status', 'chance', 'at']),
    }),
  },
  swipes: {
    expand: ['swiper', 'target'],
    cells: (row) => ({
      ...naming(row, 'swiper', 'from'),
      ...naming(row, 'target', 'to'),
      ...pick(row, ['decision', 'at', 'reason', 'source']),
    }),
  },
  matches: {
    expand: ['profileA', 'profileB'],
    cells: (row) => ({
      ...naming(row, 'profileA', 'a'),
      ...naming(row, 'profileB', 'b'),
      ...pick(row, ['stage', 'at', 'introducedAt', 'metAt', 'dateAt', 'datePlace', 'endReason', 'endNote']),
    }),
  },
  payments: { expand: ['profile'], cells: paymentCells },
};

function sortValue(row: ExpandedRow, sortKey: string): CellValue {
  const [field = '', inner] = fieldOf(sortKey).split('.');
  return sortedAs(sortKey, (inner ? row.expand?.[field]?.[inner] : row[field]) ?? '') as CellValue;
}

/** Gathers a list that arrives in the order of its ids, and gives it in the order that the screen shows. */
export class SheetBuilder {
  private readonly headers = new Set<string>();
  private readonly lines: { order: CellValue[]; cells: Cells }[] = [];
  private readonly sort: readonly string[];

  constructor(
    private readonly list: ExportedList,
    sort: readonly string[] = [],
    private readonly setting: SheetSetting = { currency: '', timeZone: 'UTC' },
  ) {
    this.sort = [...sort, isDescending(sort[0]) ? '-created' : 'created'];
  }

  add(rows: readonly ExpandedRow[]): void {
    for (const row of rows) {
      const cells = SHEETS[this.list].cells(row, this.setting);
      for (const header in cells) this.headers.add(header);
      this.lines.push({ order: this.sort.map((key) => sortValue(row, key)), cells });
    }
  }

  /** The header comes first. */
  rows(): CellValue[][] {
    this.lines.sort((a, b) => {
      const index = a.order.findIndex((value, place) => value !== b.order[place]);
      if (index < 0) return 0;
      return (a.order[index] ?? '') < (b.order[index] ?? '') === isDescending(this.sort[index]) ? 1 : -1;
    });
    const headers = [...this.headers];
    return [headers, ...this.lines.map(({ cells }) => headers.map((header) => cells[header] ?? ''))];
  }
}
