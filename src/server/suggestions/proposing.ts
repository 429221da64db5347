// What holds for every suggestion, whoever writes it.
import { consentTo } from '@/domain/consent';
import type { Id } from '@/domain/ids';
import { MOST_REASONS, REASON_LENGTH, type Suggestion } from '@/domain/suggestion';
import { assess, type Assessment, ROLE_NAMES, textsOf } from '@/domain/suggestions/assessment';
import type { Names, Pair } from '@/domain/suggestions/eligibility';
import type { CalendarDate } from '@/domain/time';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { selectNumber } from '@/server/sql';
import type { WriteContext } from '@/server/writes/writeRules';
import { readPairs } from './readPairs';

type Estimated = Pick<Suggestion, 'chance' | 'reasons'>;

/** Undefined unless both people exist. */
export function assessPair(
  app: App,
  a: Id,
  b: Id,
  today: CalendarDate,
  names?: Names,
): { pair: Pair; assessment: Assessment } | undefined {
  const [pair] = readPairs(app, a, [b]).pairs;
  return pair && { pair, assessment: assess(pair, today, names) };
}

const estimateFields = ({ chance, reasons }: Assessment): Estimated => ({
  chance: Number(chance.toPrecision(3)),
  reasons: reasons.slice(0, MOST_REASONS).map((reason) => reason.slice(0, REASON_LENGTH)),
});

export const isSuggested = (app: App, customer: Id, candidate: Id): boolean =>
  selectNumber(
    app,
    'SELECT count(*) FROM suggestions WHERE customer = {:customer} AND candidate = {:candidate}',
    {
      customer,
      candidate,
    },
  ) > 0;

const isCalledOff = ({ status }: Suggestion): boolean => status === 'declined' || status === 'withdrawn';

/** Checks a suggestion that is new or moves forward, and gives a new one the estimate that it came without. */
export function reviewProposal({ app, now, row, stored }: WriteContext<Suggestion>): Partial<Estimated> {
  if (!stored && isSuggested(app, row.customer, row.candidate))
    refuseFields({ candidate: 'This candidate has already been suggested to this customer.' });
  const isMoving = row.status !== stored?.status;
  const goesAhead = !isCalledOff(row) && (isMoving || row.override !== stored?.override);
  const found = (goesAhead || !stored) && assessPair(app, row.profile, row.candidate, now.today, ROLE_NAMES);
  if (!found) return {};

  const { pair, assessment } = found;
  if (goesAhead) {
    const [barred] = textsOf(assessment, 'barred');
    if (barred) refuseFields({ candidate: `${barred}.` });
    const [broken] = textsOf(assessment, 'broken');
    if (broken && !row.override) refuseFields({ override: `${broken}. Give a reason to override this.` });
    if (isMoving && row.status === 'sent' && !consentTo(pair.parties[1].profile, 'sharing'))
      refuseFields({ status: 'The candidate has not consented to their details being shared.' });
  }
  if (stored) return {};
  const { chance, reasons } = estimateFields(assessment);
  return { chance: row.chance || chance, reasons: row.reasons.length > 0 ? row.reasons : reasons };
}
