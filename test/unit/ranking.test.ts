import { crossValidate } from '@/cli/evaluate/crossValidate';
import { auc, calibration, ndcg } from '@/cli/evaluate/metrics';
import { habitsOf, logistic, type Run } from '@/domain/suggestions/habits';

const USUAL = { given: 0.5, received: 0.5 };

/** Answers in the company of people whose own like rate is `rate`. */
const run = (likes: number, answers: number, rate = 0.5): Run => ({ likes, answers, seen: rate, unseen: 0 });

const habits = (received: Run, given = run(0, 0)) => habitsOf({ given, received }, USUAL);

describe('habits', () => {
  test('start as usual, and approach what was seen as answers add up', () => {
    expect(habits(run(0, 0))).toEqual({ leniency: 0, appeal: 0 });
    expect(logistic(habits(run(4, 5)).appeal)).toBeLessThan(0.7);
    expect(logistic(habits(run(8000, 10_000)).appeal)).toBeCloseTo(0.8, 3);
  });

  test('count likes from choosy people for more, and expect the much liked to be choosy', () => {
    expect(habits(run(5, 10, 0.2)).appeal).toBeGreaterThan(habits(run(5, 10, 0.8)).appeal + 1);
    expect(habits(run(10, 10)).leniency).toBeLessThan(0);
  });

  test('settle for someone who is far from what their company predicts', () => {
    expect(logistic(Math.log(0.01 / 0.99) + habits(run(9000, 10_000, 0.01)).appeal)).toBeCloseTo(0.9, 2);
  });
});

describe('the figures of evaluate', () => {
  const trials = (...rows: [score: number, mutual: boolean][]) =>
    rows.map(([score, mutual], n) => ({ a: 'anna', b: `other ${n}`, score, mutual }));

  test('give a tie half a win', () => {
    expect(auc(trials([0.9, true], [0.5, true], [0.5, false], [0.1, false]))).toBe(3.5 / 4);
  });

  test('average over the people who had a mutual like', () => {
    const [anna, herPartner] = [1 / Math.log2(3), 1];
    expect(ndcg(trials([0.9, false], [0.5, true], [0.1, false]))).toBeCloseTo((anna + herPartner) / 2);
  });

  test('compare each fifth with what happened', () => {
    const bands = calibration(trials([0.9, true], [0.1, false], [0.3, true], [0.5, false], [0.7, true]));
    expect(bands.map(({ predicted, observed }) => [predicted, observed])).toEqual([
      [0.1, 0],
      [0.3, 1],
      [0.5, 0],
      [0.7, 1],
      [0.9, 1],
    ]);
  });

  test('are refused without enough history', () => {
    expect(() => crossValidate([], [], '2027-03-09')).toThrow(/too little history/);
  });
});
