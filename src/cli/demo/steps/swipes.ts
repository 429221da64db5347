import { ingestAll } from '@/cli/client/records';
import { HISTORY_DAYS, type SeedStep } from '@/cli/demo/step';
import { Crowd } from '@/cli/sample/crowd';
import { swipeTimes } from '@/cli/sample/rhythm';
import { readMembers } from '@/cli/sample/traffic';
import { toInstant } from '@/domain/time';

const SWIPES_A_DAY = 160;

export const seedSwipes: SeedStep = async ({ client, random, nowMs, timeZone }) => {
  const batch = random.id();
  const crowd = new Crowd(random);
  crowd.add(await readMembers(client));
  const times = swipeTimes(random, { days: HISTORY_DAYS, untilMs: nowMs, perDay: SWIPES_A_DAY, timeZone });
  const history = times.flatMap((time) => {
    const answer = crowd.next();
    return answer ? { ...answer, at: toInstant(time) } : [];
  });
  await ingestAll(client, 'swipes', history, batch);
};
