import fc from 'fast-check';
import { afterMove, afterVerdicts, moveProblems, movesFrom, takesFeedback } from '@/domain/desk/stages';
import { VERDICTS } from '@/domain/feedback';
import { type Match, STAGES } from '@/domain/match';
import { DAY_MS, toInstant } from '@/domain/time';
import { hasProblems } from '@/domain/validation/rules';

const START_MS = Date.parse('2027-03-09T12:00:00Z');
const calendarAt = (days: number) => ({
  now: toInstant(START_MS + days * DAY_MS),
  dayOf: (at: string) => at.slice(0, 10),
});

const MATCHED = {
  ...{ stage: 'matched', introducedAt: '', metAt: '', dateAt: '', datePlace: '', dateNumber: 0 },
  ...{ verdictA: '', verdictB: '', feedbackDue: '', endReason: '', endNote: '', endedAt: '', endedFrom: '' },
} as Match;

const moment = fc.integer({ min: -5, max: 45 }).map((days) => calendarAt(days).now);
const stage = fc.constantFrom(...STAGES);
const verdict = fc.constantFrom(...VERDICTS);

const step = fc.oneof(
  fc.record({ stage }),
  fc.record({ stage, endReason: fc.constant('no spark' as const) }),
  fc.record({ stage, introducedAt: moment, metAt: moment, dateAt: moment }, { requiredKeys: [] }),
  fc.record({ verdictA: verdict }),
  fc.record({ verdictB: verdict }),
) as fc.Arbitrary<Partial<Match>>;

function attempt(match: Match, change: Partial<Match>, days: number): Match {
  const calendar = calendarAt(days);
  const wanted = { ...match, ...change };
  if (change.verdictA || change.verdictB) {
    const { verdictA, verdictB } = wanted;
    return takesFeedback(match, calendar.now)
      ? afterVerdicts(match, { verdictA, verdictB }, calendar)
      : match;
  }
  return hasProblems(moveProblems(match, wanted, calendar.now)) ? match : afterMove(match, wanted, calendar);
}

test('whatever is tried, a match stays consistent and its times stay as they were set', () => {
  const reached = new Set<string>();
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (changes) => {
      changes.reduce<Match>((before, change, days) => {
        const after = attempt(before, change, days);
        reached.add(after.stage);
        const stageReached = after.endedFrom || after.stage;
        expect({
          introducedAt: after.introducedAt,
          metAt: after.metAt,
          isIntroduced: after.introducedAt !== '',
          hasMet: after.metAt !== '',
          metInOrder:
            !after.metAt || (after.introducedAt <= after.metAt && after.metAt <= calendarAt(days).now),
          hasReason: after.endReason !== '',
          awaitsInVain: Boolean(
            after.feedbackDue && (after.stage === 'ended' || (after.verdictA && after.verdictB)),
          ),
        }).toEqual({
          introducedAt: before.introducedAt || after.introducedAt,
          metAt: before.metAt || after.metAt,
          isIntroduced: stageReached !== 'matched',
          hasMet: ['met', 'second date', 'relationship'].includes(stageReached),
          metInOrder: true,
          hasReason: after.stage === 'ended',
          awaitsInVain: false,
        });
        return after;
      }, MATCHED);
    }),
    { seed: 4, numRuns: 400 },
  );
  expect(reached).toEqual(new Set(STAGES));
});

test('the moves that a screen offers are exactly those that the rules accept', () => {
  for (const from of STAGES) {
    const match: Match = { ...MATCHED, stage: from, endedFrom: from === 'ended' ? 'met' : '' };
    const accepted = STAGES.filter((to) => {
      const wanted: Match = { ...match, stage: to, endReason: to === 'ended' ? 'other' : '' };
      return to !== from && !hasProblems(moveProblems(match, wanted, calendarAt(0).now));
    });
    expect(accepted).toEqual(movesFrom(match));
  }
});

test('each date gets its own feedback, and moving a date does not make another', () => {
  const steps: Partial<Match>[] = [
    { stage: 'introduced' },
    { dateAt: calendarAt(2).now },
    { verdictA: 'keen' },
    { verdictB: 'keen' },
  ];
  const keen = steps.reduce<Match>(attempt, MATCHED);
  expect(keen).toMatchObject({
    stage: 'second date',
    metAt: calendarAt(2).now,
    dateNumber: 1,
    feedbackDue: '',
  });
  const booked = attempt(keen, { dateAt: calendarAt(9).now }, 4);
  expect(booked).toMatchObject({ dateNumber: 2, verdictA: '', verdictB: '', feedbackDue: '2027-03-19' });
  expect(attempt(booked, { dateAt: calendarAt(10).now }, 5)).toMatchObject({
    dateNumber: 2,
    feedbackDue: '2027-03-20',
  });
});
