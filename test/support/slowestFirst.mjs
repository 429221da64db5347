// Without timings from an earlier run Jest starts with the longest files, and ends with one worker on a slow one.
import Sequencer from '@jest/test-sequencer';

const SLOWEST_FIRST = [/offline|everyRoute|demo|deploy|soak|convergence/, /e2e/, /cli/, /server/, /unit/];

/** @param {{ path: string }} test */
const rank = ({ path }) =>
  SLOWEST_FIRST.findIndex((kind) => kind.test(path.slice(path.lastIndexOf('/test/'))));

export default class extends Sequencer {
  /** @param {Parameters<Sequencer['sort']>[0]} tests */
  async sort(tests) {
    return (await super.sort(tests)).toSorted((a, b) => rank(a) - rank(b));
  }
}
