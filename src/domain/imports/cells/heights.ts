import { CM_PER_INCH } from '@/domain/units';
import { readNumber } from './words';

/** Metres, centimetres and millimetres are one unit here: no adult's height can be mistaken between them. */
export const HEIGHT_UNITS = ['metric', 'inches', 'feet', 'feet.inches'] as const;

export type HeightUnit = (typeof HEIGHT_UNITS)[number];

const [SHORTEST_CM, TALLEST_CM] = [100, 250];

const plausible = (cm: number): number | undefined =>
  // 1.685 m comes to 168.4999… in floating point.
  cm >= SHORTEST_CM && cm <= TALLEST_CM ? Math.round(Number(cm.toFixed(6))) : undefined;

const imperial = (feet: number, inches: number): number | undefined =>
  feet > 0 && inches >= 12 ? undefined : plausible((feet * 12 + inches) * CM_PER_INCH);

function fromBareNumber(text: string, value: number, unit: HeightUnit): number | undefined {
  if (unit === 'metric') return plausible(value) ?? plausible(value * 100) ?? plausible(value / 10);
  if (unit === 'inches') return imperial(0, value);
  if (unit === 'feet') return imperial(value, 0);
  const [feet, inches = 0] = text.split(/[.,]/).map(Number);
  return imperial(feet ?? 0, inches);
}

const NUMBER = String.raw`(\d+(?:\.\d+)?)`;
const INCHES = `(?:"|''|in|ins|inch|inches|zoll|pouces|pulgadas)`;
const FEET_AND_INCHES = new RegExp(
  `^${NUMBER}(?:'|ft|feet|foot|pieds|pies|-)(?:(?:and)?${NUMBER}${INCHES}?)?$`,
);
const ONLY_INCHES = new RegExp(`^${NUMBER}${INCHES}$`);
const METRIC = new RegExp(`^${NUMBER}(?:[cm]?ms?|mts?|(?:[cz]enti|milli)?met(?:er|re|ro)s?)$`);

function fromNamedUnit(text: string): number | undefined {
  const plain = text
    .toLowerCase()
    .replace(/^([4-7]) +(\d\d?)$/, "$1'$2")
    .replace(/[’‘′´`]/g, "'")
    .replace(/[”“″]/g, '"')
    .replace(/(\d),(\d)/, '$1.$2')
    .replace(/\s|,|(?<=[a-z])\./g, '')
    .replace('½', '.5')
    .replace(/^([12])m(\d\d)$/, '$1.$2m');
  const [, feet, inches = 0] = FEET_AND_INCHES.exec(plain) ?? [];
  if (feet) return imperial(Number(feet), Number(inches));
  const [, onlyInches] = ONLY_INCHES.exec(plain) ?? [];
  if (onlyInches) return imperial(0, Number(onlyInches));
  const [, metric] = METRIC.exec(plain) ?? [];
  return metric ? fromBareNumber(metric, Number(metric), 'metric') : undefined;
}

/** In centimetres. `unit` is the column's, and counts only where the cell names none. */
export function readHeight(text: string, unit: HeightUnit): number | undefined {
  const value = readNumber(text);
  if (value !== undefined) return fromBareNumber(text, value, unit);
  // Forms offer both at once: 5'7" (170 cm).
  const readings = text.split(/[(/)]/).map(fromNamedUnit);
  return readings.findLast((cm) => cm !== undefined);
}

export function heightUnitNamedIn(title: string): HeightUnit | undefined {
  if (/(?:\b|_)(?:inch|inches|zoll)\b|[(_ ]in\)?$/i.test(title) && !/f(?:ee)?t/i.test(title)) return 'inches';
  return /cm\)?$|mm\)?$|[(_ ]m\)?$/i.test(title) ? 'metric' : undefined;
}
