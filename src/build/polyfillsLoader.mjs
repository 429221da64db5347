// Narrows `core-js/stable` to what Chrome has gained between a wall's oldest release and a desk's.
import compat from 'core-js-compat';

/** core-js counts `toSorted` and `toSpliced` as lacking at a desk too, for a rare bug, though they are there. */
const COPYING_METHOD = /^es\.array\.to-/;

/** @param {string[]} releases */
const lackedBy = (releases) =>
  compat({ targets: releases.filter((release) => release.startsWith('chrome ')), modules: 'core-js/stable' })
    .list;

/** @this {import('webpack').LoaderContext<{ wall: string[], desk: string[] }>} */
export default function polyfillsLoader() {
  const { wall, desk } = this.getOptions();
  const lackedAtDesks = new Set(lackedBy(desk));
  return lackedBy(wall)
    .filter((name) => !lackedAtDesks.has(name) || COPYING_METHOD.test(name))
    .map((name) => `require('../modules/${name}');`)
    .join('\n');
}
