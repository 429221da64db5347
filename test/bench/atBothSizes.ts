import { type Agency, largeAgency, PROFILES } from './largeAgency';
import { percentile, rounded, timeMs } from './statistics';

const REPEATS = 20;

/** The p95 of twenty is only their second slowest, so a slow variant goes on, and keeps what it has measured. */
const SLOW = { p95Ms: 50, repeats: 100 };

/** Each kind of request, in all its variants. */
export type Requests = Record<string, (() => Promise<unknown>)[]>;

/**
 * Times each request in the large agency and in one a tenth of its size, by turns. Each variant has figures of
 * its own, so that quick ones cannot hide a slow one.
 */
export async function atBothSizes(requestsIn: (agency: Agency) => Requests | Promise<Requests>) {
  const large = await requestsIn(await largeAgency());
  const tenth = await requestsIn(await largeAgency(PROFILES / 10));
  const results = [];
  for (const [request, sends] of Object.entries(large)) {
    const variants = [];
    for (const [index, send] of sends.entries()) {
      const [times, timesAtTenth]: number[][] = [[], []];
      for (let run = 0; run < REPEATS; run += 1) {
        times.push(await timeMs(send));
        timesAtTenth.push(await timeMs(tenth[request][index]));
      }
      const growth = percentile(times, 0.5) / percentile(timesAtTenth, 0.5);
      if (percentile(times, 0.95) > SLOW.p95Ms)
        while (times.length < SLOW.repeats) times.push(await timeMs(send));
      const median = percentile(times, 0.5);
      variants.push({ median, p95: percentile(times, 0.95), slowest: Math.max(...times), growth });
    }
    const over = (figure: 'median' | 'p95' | 'slowest' | 'growth', share: number) =>
      rounded(
        percentile(
          variants.map((variant) => variant[figure]),
          share,
        ),
      );
    results.push({
      request,
      variants: sends.length,
      'usual ms': over('median', 0.5),
      'worst p95 ms': over('p95', 1),
      'slowest ms': over('slowest', 1),
      'usual × a tenth': over('growth', 0.5),
      'worst × a tenth': over('growth', 1),
    });
  }
  return results;
}
