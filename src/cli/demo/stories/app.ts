// The agency has opened an app to its pool lately, where people swipe on each other.
import { ingest } from '@/cli/client/records';
import type { Act } from '@/cli/demo/acts';
import { addPerson, newPerson } from '@/cli/demo/people';
import { appMoments } from '@/cli/demo/rhythm';
import { anyColleague, pairKey, type Story, type Turn } from '@/cli/demo/world';
import type { Answer, Habits } from '@/cli/sample/crowd';
import type { Id } from '@/domain/ids';
import { logistic } from '@/domain/suggestions/habits';
import { DAY_MS, MINUTE_MS, toInstant } from '@/domain/time';

/** Few reply, or the app would make more matches than six matchmakers can introduce. */
export const APP_HABITS: Habits = { replyShare: 0.005, goodwill: 2, filtersByMusts: true };

const SWIPES_A_DAY = { atFirst: 40, today: 2000 };
const TOOK_OFF_DAYS_AGO = 5;
/** Enough newcomers that the crowd never runs out of pairs. */
const SWIPES_A_NEWCOMER = 350;
const MOST_SWIPES_AT_ONCE = 250;
/** Just after a start, when someone is sure to be looking, more happens. It fades over this time. */
const WELCOME_MS = 15 * MINUTE_MS;
/** How often that is at first, by the minute. */
const WELCOME = { swipes: 7, newcomers: 0.6, matches: 0.4 };

const swipesADay = ({ startedMs }: Turn, epochMs: number): number =>
  SWIPES_A_DAY.atFirst +
  SWIPES_A_DAY.today * logistic(((epochMs - startedMs) / DAY_MS + TOOK_OFF_DAYS_AGO) / 2.5);

function usesApp({ people, isFree }: Turn, id: Id): boolean {
  const person = people.get(id);
  return isFree(id) && person?.status === 'active' && person.availability !== 'relationship';
}

function swipes(turn: Turn, times: number[], next = (): Answer | undefined => turn.crowd.next()): Act {
  async function run(): Promise<void> {
    const sent = times.flatMap((time) => {
      const answer = next();
      if (!answer || !usesApp(turn, answer.swiper) || !usesApp(turn, answer.target)) return [];
      turn.acquainted.add(pairKey(answer.swiper, answer.target));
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

function welcome(turn: Turn): Act[] {
  const atMs = turn.toMs - 1;
  if (atMs < Date.now() - MINUTE_MS) return [];
  const minutes = Math.min(1, (turn.toMs - turn.fromMs) / MINUTE_MS);
  const happens = (perMinute: number): boolean =>
    turn.random.chance(perMinute * minutes * Math.exp(-performance.now() / WELCOME_MS));
  return [
    ...(happens(WELCOME.swipes) ? [swipes(turn, [atMs])] : []),
    ...(happens(WELCOME.newcomers) ? [newcomer(turn, atMs)] : []),
    ...(happens(WELCOME.matches) ? [swipes(turn, [atMs], () => turn.crowd.nextMatch())] : []),
  ];
}

export const appUse: Story = (turn) => {
  const times = appMoments(turn, 'swipes', (epochMs) => swipesADay(turn, epochMs));
  const joins = appMoments(turn, 'joins', (epochMs) => swipesADay(turn, epochMs) / SWIPES_A_NEWCOMER);
  const acts = joins.map((atMs) => newcomer(turn, atMs));
  // The older they are, the more of them are sent together.
  for (let [first] = times; first !== undefined; [first] = times) {
    const count = Math.min(MOST_SWIPES_AT_ONCE, 1 + (Date.now() - first) / (3 * MINUTE_MS));
    acts.push(swipes(turn, times.splice(0, count)));
  }
  return [...acts, ...welcome(turn)];
};
