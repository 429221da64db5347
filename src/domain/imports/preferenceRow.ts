import type { BuiltInPreference, Preference } from '@/domain/profile';
import { fold } from '@/domain/text';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { checkFields } from '@/domain/validation/rules';
import { type HeightUnit, readHeight } from './cells/heights';
import { readWords } from './cells/lists';
import {
  type DistanceUnit,
  distanceUnitNamedIn,
  meansAnything,
  type Range,
  readAgeRange,
  readChildrenWish,
  readDistanceKm,
  readRange,
  readSmokingWish,
  readWantsChildrenWish,
  weighed,
} from './cells/preferences';
import type { PREFERENCE } from './fields';
import { aboutCell, type Cell } from './plan';

interface Asking {
  criterion: BuiltInPreference['criterion'];
  example: string;
  /** `rest` is the cell without words such as "must". An empty list asks for nothing. */
  read(rest: string, cell: Cell): Range | string[] | undefined;
}

const age = (alone?: keyof Range): Asking => ({
  criterion: 'age',
  example: alone ? '35' : '35-45 or 40+',
  read: (rest) => readAgeRange(fold(rest), alone),
});

/** No adult's height in centimetres can be taken for one in inches, so a bare number needs no question. */
const heightOf = (text: string): number | undefined =>
  (['metric', 'inches'] satisfies HeightUnit[]).map((unit) => readHeight(text, unit)).find(Boolean);

const height = (alone?: keyof Range): Asking => ({
  criterion: 'heightCm',
  example: alone ? '175 cm or 5\'9"' : '170-190 cm or 5\'9"+',
  read: (rest) => readRange(fold(rest), heightOf, alone),
});

/** A list of words cannot say "anything but". */
const NEGATION = /\b(?:no|not|non|except|nicht|keine?|ausser|pas|sauf|excepto)\b/;

const anyOf = (criterion: Asking['criterion']): Asking => ({
  criterion,
  example: 'a list of those that fit',
  read: (rest) => (!rest || NEGATION.test(fold(rest)) ? undefined : readWords(rest)),
});

const ASKINGS: Record<keyof typeof PREFERENCE, Asking> = {
  partnerAge: age(),
  partnerAgeMin: age('min'),
  partnerAgeMax: age('max'),
  partnerHeight: height(),
  partnerHeightMin: height('min'),
  partnerHeightMax: height('max'),
  partnerDistance: {
    criterion: 'distanceKm',
    example: '50 km or 30 miles',
    read(rest, { column }) {
      const unit = distanceUnitNamedIn(rest) ?? (column.format as DistanceUnit);
      const max = readRange(fold(rest), (text) => readDistanceKm(text, unit), 'max')?.max;
      return max ? { max } : undefined;
    },
  },
  partnerSmoking: { criterion: 'smoking', example: 'no, sometimes or yes', read: readSmokingWish },
  partnerChildren: { criterion: 'children', example: 'no or yes', read: readChildrenWish },
  partnerWantsChildren: {
    criterion: 'wantsChildren',
    example: 'yes, maybe or no',
    read: readWantsChildrenWish,
  },
  partnerReligion: anyOf('religion'),
  partnerEducation: anyOf('education'),
  partnerLanguages: anyOf('languages'),
};

/** Their order does not depend on that of the columns. */
const CRITERIA = [...new Set(Object.values(ASKINGS).map(({ criterion }) => criterion))];

export const isPreference = ({ column }: Cell): boolean => column.target in ASKINGS;

/** One preference a criterion. What cannot be read is handed back, so that its words need not be lost. */
export function readPreferences(cells: readonly Cell[]): {
  asks: Preference[];
  unread: { cell: Cell; warning: string }[];
} {
  const asks = new Map<string, Preference>();
  const unread: { cell: Cell; warning: string }[] = [];
  for (const cell of cells) {
    const { criterion, example, read } = ASKINGS[cell.column.target as keyof typeof ASKINGS];
    const { weight, rest } = weighed(cell.text, cell.column.title);
    const answer = meansAnything(rest) ? [] : read(rest, cell);
    if (Array.isArray(answer) && answer.length === 0) continue;
    const earlier = asks.get(criterion);
    const ask = {
      ...earlier,
      criterion,
      weight: earlier?.weight === 'must' ? 'must' : weight,
      ...(Array.isArray(answer) ? { anyOf: answer } : answer),
    } as Preference;
    const problem = answer
      ? checkFields(PROFILE_RULES, { preferences: [ask] }).problems.preferences
      : `Write it as ${example}.`;
    if (problem)
      unread.push({
        cell,
        warning: `kept as a custom field, and not as a preference, ${aboutCell(cell, problem)}`,
      });
    else asks.set(criterion, ask);
  }
  return { asks: CRITERIA.flatMap((criterion) => asks.get(criterion) ?? []), unread };
}
