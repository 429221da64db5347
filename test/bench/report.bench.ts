// A year's report against the year before in the large agency, and what it does to a colleague's writes.
import { setTimeout } from 'node:timers/promises';
import { CONTRACT_SPLITS } from '@/domain/figures/figure';
import { call } from '@/protocol/endpoint';
import { REPORTS_API } from '@/protocol/reports';
import { day } from '../support/desk';
import { addBusinessYears } from './businessYears';
import { keepWriting } from './bystander';
import { largeAgency } from './largeAgency';
import { percentile, timeMs } from './statistics';

const RUNS = 7;

const COUNTED = ['customers', 'sales', 'payments', 'suggestions', 'matches', 'swipes', 'seats'];

export async function measure() {
  const agency = await largeAgency();
  await addBusinessYears(agency);
  const { owner } = agency.server;
  const sizes = COUNTED.map(
    async (name) => `${(await owner.collection(name).getList(1, 1)).totalItems} ${name}`,
  );
  console.log((await Promise.all(sizes)).join(', '));

  const year = { from: day(-364), to: day() };
  const report = (request: object) => () =>
    call(owner, REPORTS_API.report, { ...year, by: 'matchmaker', ...request });
  const pool = () => call(owner, REPORTS_API.pool, {});
  const requests: Record<string, () => Promise<unknown>> = {
    'no request': () => setTimeout(300),
    ...Object.fromEntries(CONTRACT_SPLITS.map((by) => [`a year, by ${by}`, report({ by })])),
    'a year of one matchmaker': report({ matchmaker: agency.matchmakers[0] }),
    '30 days': report({ from: day(-29) }),
    'the pool': pool,
    'a year and the pool at once': () => Promise.all([report({})(), pool()]),
    'first rows of a year’s cash': () => call(owner, REPORTS_API.rows, { figure: 'cash', ...year }),
  };
  const results: Record<string, object> = {};
  for (const [name, request] of Object.entries(requests)) {
    const stopWriting = keepWriting(owner, agency.ids[0]);
    const times: number[] = [];
    while (times.length < RUNS) times.push(Math.round(await timeMs(request)));
    results[name] = {
      'median, ms': percentile(times, 0.5),
      'slowest, ms': Math.max(...times),
      'slowest other write, ms': await stopWriting(),
    };
  }
  return results;
}
