// Lengths are stored in whole centimetres and kilometres. Both are finer than an inch and a mile, so a length
// that was typed in those reads back as it was typed.

/** The first holds until the owner chooses the other. */
export const UNITS = ['metric', 'imperial'] as const;

export type Units = (typeof UNITS)[number];

export const CM_PER_INCH = 2.54;
export const KM_PER_MILE = 1.609344;

const LENGTHS = ['heightCm', 'distanceKm'] as const;

export type Length = (typeof LENGTHS)[number];

export const isLength = (name: unknown): name is Length => LENGTHS.includes(name as Length);

/** Without the word for the unit: `180`, `5′11″`, `30`. */
export function lengthFigure(length: Length, amount: number, units: Units): string {
  if (units === 'metric') return String(amount);
  if (length === 'distanceKm') return String(Math.round(amount / KM_PER_MILE));
  const inches = Math.round(amount / CM_PER_INCH);
  return `${Math.floor(inches / 12)}′${inches % 12}″`;
}

/** Empty for feet and inches, whose marks are in the figure. */
export const unitWord = (length: Length, units: Units): string =>
  ({ metric: { heightCm: 'cm', distanceKm: 'km' }, imperial: { heightCm: '', distanceKm: 'miles' } })[units][
    length
  ];

/** `180 cm`, `5′11″`, `30 miles` */
export function lengthText(length: Length, amount: number, units: Units): string {
  const [figure, unit] = [lengthFigure(length, amount, units), unitWord(length, units)];
  return figure === '1' && unit === 'miles' ? '1 mile' : `${figure} ${unit}`.trim();
}
