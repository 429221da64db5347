import { readAll, writeAll } from '@/cli/client/records';
import type { SeedStep } from '@/cli/demo/step';
import type { Random } from '@/cli/sample/random';
import type { Stage } from '@/domain/match';
import { DAY_MS, HOUR_MS, toEpochMs, toInstant } from '@/domain/time';

/** For each stage after the introduction: the share of couples who reach it, and the days that it takes. */
const COURSE: [Stage, number, number][] = [
  ['date set', 0.8, 4],
  ['met', 0.9, 7],
  ['second date', 0.55, 10],
  ['relationship', 0.4, 21],
];

const DAYS_UNTIL_CALLED_OFF = 14;

function stageAfter(days: number, random: Random): Stage {
  let reached: Stage = 'introduced';
  let left = days;
  for (const [stage, share, takes] of COURSE) {
    if (!random.chance(share)) return left > DAYS_UNTIL_CALLED_OFF ? 'ended' : reached;
    left -= takes;
    if (left < 0) break;
    reached = stage;
  }
  return reached;
}

export const seedStages: SeedStep = async ({ client, random, nowMs }) => {
  const matches = await readAll(client, 'matches', ['at']);
  const moves = matches
    .sort((a, b) => a.at.localeCompare(b.at))
    .flatMap(({ id, at }) => {
      const introducedMs = toEpochMs(at) + random.integer(10, 72) * HOUR_MS;
      if (introducedMs > nowMs || random.chance(0.25)) return [];
      const stage = stageAfter((nowMs - introducedMs) / DAY_MS, random);
      return { id, stage, introducedAt: toInstant(introducedMs) };
    });
  await writeAll(client, 'update', 'matches', moves);
};
