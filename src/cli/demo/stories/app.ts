// The agency has opened an app to its pool lately, where people swipe on each other.
import { ingest } from '@/cli/client/records';
import { addPerson, newPerson } from '@/cli/demo/people';
import { appMoments } from '@/cli/demo/rhythm';
import { type Act, anyColleague, pairKey, type Story, type Turn } from '@/cli/demo/world';
import { logistic } from '@/domain/suggestions/habits';
import { DAY_MS, MINUTE_MS, toInstant } from '@/domain/time';

/** Few, or the app would make more matches than six matchmakers can introduce. */
export const REPLY_SHARE = 0.014;

const SWIPES_A_DAY = { atFirst: 50, today: 2000 };
const TOOK_OFF_DAYS_AGO = 8;
/** Enough newcomers that the crowd never runs out of pairs. */
const SWIPES_A_NEWCOMER = 350;
const MOST_SWIPES_AT_ONCE = 250;
/** Just after a start, when someone is sure to be looking, there are more swipes. They fade over this time. */
const WELCOME_MS = 15 * MINUTE_MS;

const swipesADay = ({ startedMs }: Turn, epochMs: number): number =>
  SWIPES_A_DAY.atFirst +
  SWIPES_A_DAY.today * logistic(((epochMs - startedMs) / DAY_MS + TOOK_OFF_DAYS_AGO) / 2.5);

function swipes(turn: Turn, times: number[]): Act {
  async function run(): Promise<void> {
    const sent = times.flatMap((time) => {
      const answer = turn.crowd.next();
      const pair = answer && pairKey(answer.swiper, answer.target);
      if (!answer || !pair || !turn.isFree(answer.swiper) || !turn.isFree(answer.target)) return [];
      turn.acquainted.add(pair);
      return { ...answer, at: toInstant(time) };
    });
    if (sent.length > 0) await ingest(turn.app, { swipes: sent });
  }
  return { atMs: Math.max(...times), about: [], run };
}

function newcomer(turn: Turn, atMs: number): Act {
  async function run(): Promise<void> {
    const person = newPerson(turn);
    await addPerson(turn, anyColleague(turn, person.id), person);
    turn.crowd.add([person]);
  }
  return { atMs, about: [], run };
}

export const appUse: Story = (turn) => {
  const times = appMoments(turn, 'swipes', (epochMs) => swipesADay(turn, epochMs));
  if (turn.random.chance(0.6 * Math.exp(-performance.now() / WELCOME_MS))) times.push(turn.toMs - 1);
  const joins = appMoments(turn, 'joins', (epochMs) => swipesADay(turn, epochMs) / SWIPES_A_NEWCOMER);
  const acts = joins.map((atMs) => newcomer(turn, atMs));
  // The older they are, the more of them are sent together.
  for (let [first] = times; first !== undefined; [first] = times) {
    const count = Math.min(MOST_SWIPES_AT_ONCE, 1 + (Date.now() - first) / (6 * MINUTE_MS));
    acts.push(swipes(turn, times.splice(0, count)));
  }
  return acts;
};
