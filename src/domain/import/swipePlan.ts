import type { Id } from '@/domain/ids';
import type { Swipe } from '@/domain/swipe';
import { listOf } from '@/domain/text';
import { parseInstant, toEpochMs, toInstant } from '@/domain/time';
import { checkFields, type Now } from '@/domain/validation/rules';
import { SWIPE_RULES, swipeProblems } from '@/domain/validation/swipeRules';
import { fromWallClockMs } from '@/domain/zonedTime';
import { aboutCell, type Cell, filledCells, misfit, recogniseColumns } from './columns';
import type { KnownPerson } from './identity';
import { type Entry, type Plan, quote, skipping, type Table, UnreadableFile, type Warning } from './table';

const REQUIRED = ['from_ref', 'to_ref', 'decision'] as const;
const FIELDS = [...REQUIRED, 'at', 'reason'] as const;

type Field = (typeof FIELDS)[number];

export type SwipeValues = Pick<Swipe, 'swiper' | 'target' | 'decision' | 'source'> &
  Partial<Pick<Swipe, 'at' | 'reason'>>;

interface Context {
  idsByRef: Map<string | undefined, Id>;
  now: Now;
  timeZone: string;
}

/** A time that names no offset is what the agency's own clock showed. */
function inTimeZone(text: string, timeZone: string): string {
  const asUtc = parseInstant(text);
  if (!asUtc || /:.*[Z+-]/.test(text)) return text;
  return toInstant(fromWallClockMs(toEpochMs(asUtc), timeZone));
}

/** A bad time refuses the row: stored as today's, the swipe would outrank its own corrected import. */
function readSwipe(
  cells: readonly Cell<Field>[],
  { idsByRef, now, timeZone }: Context,
): { values: SwipeValues; loss?: string } | { refusal: string } {
  const [from, to, decision, at, reason] = FIELDS.map((name) => cells.find(({ field }) => field === name));
  if (!from || !to || !decision) return { refusal: `A swipe needs ${listOf(REQUIRED, 'and')}.` };
  const stranger = [from, to].find(({ text }) => !idsByRef.has(text));
  if (stranger)
    return { refusal: aboutCell(stranger, 'No profile has this ref. Import the profiles first.') };

  const { values, problems } = checkFields(SWIPE_RULES, {
    swiper: idsByRef.get(from.text),
    target: idsByRef.get(to.text),
    decision: decision.text.toLowerCase(),
    at: at && inTimeZone(at.text, timeZone),
    reason: reason?.text,
    source: 'import',
  });
  const all = { ...swipeProblems(values, now), ...problems };
  for (const [name, cell] of Object.entries({ target: to, decision, at }))
    if (cell && all[name]) return { refusal: aboutCell(cell, all[name]) };
  return { values: values as SwipeValues, loss: reason && all.reason && aboutCell(reason, all.reason) };
}

/** One entry a pair: its latest answer, or the one further down where the times do not say. */
export function planSwipes(
  { header, rows }: Table,
  known: readonly KnownPerson[],
  now: Now,
  timeZone: string,
): Plan<SwipeValues> {
  const columns = recogniseColumns(header, FIELDS);
  if (!REQUIRED.every((needed) => columns.some(({ field }) => field === needed)))
    throw new UnreadableFile(
      `Line ${header.line} must be the header, with columns called ${listOf(REQUIRED, 'and')}. ` +
        `It reads ${quote(header.cells.join(', '))}.`,
    );

  const context = { idsByRef: new Map(known.map(({ ref, id }) => [ref, id])), now, timeZone };
  const entries = new Map<string, Entry<SwipeValues>>();
  const warnings: Warning[] = columns
    .filter(({ field }, index) => !field && rows.some(({ cells }) => cells[index]))
    .map(({ title }) => ({
      line: header.line,
      text: `left out ${quote(title)}: Swipes have no such field.`,
    }));
  for (const row of rows) {
    const unfit = misfit(row, header);
    const reading = unfit ? { refusal: unfit } : readSwipe(filledCells(row, columns), context);
    if ('refusal' in reading) {
      warnings.push(skipping(row.line, reading.refusal));
      continue;
    }
    if (reading.loss) warnings.push({ line: row.line, text: `left out ${reading.loss}` });
    const entry = { line: row.line, values: reading.values };
    const pair = entry.values.swiper + entry.values.target;
    const rival = entries.get(pair);
    const isOlder = entry.values.at && rival?.values.at && entry.values.at < rival.values.at;
    const [kept, dropped] = isOlder ? [rival, entry] : [entry, rival];
    if (dropped)
      warnings.push(skipping(dropped.line, `Line ${kept.line} is a later answer for the same pair.`));
    entries.set(pair, kept);
  }
  return { entries: [...entries.values()], warnings };
}
