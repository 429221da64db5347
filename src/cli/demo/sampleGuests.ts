import type PocketBase from 'pocketbase';
import { Random } from '@/cli/sample/random';
import type { Attendee } from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { logistic } from '@/domain/suggestions/habits';
import { call } from '@/protocol/endpoint';
import { EVENINGS_API, type PaperAnswer } from '@/protocol/evenings';

/** The same for a pair whenever it is asked: some people are easier to like, and some like more easily. */
function sampleAnswer(swiper: Id, target: Id): PaperAnswer {
  const trait = (seed: string): number => new Random(seed).normal(0, 1);
  const chance = logistic(trait(`gives ${swiper}`) + trait(`gets ${target}`) - 0.4);
  return { swiper, target, decision: new Random(swiper + target).chance(chance) ? 'like' : 'pass' };
}

/** Fills in this share of the answers that the guests of an evening still owe. */
export async function answerAsGuests(
  client: PocketBase,
  id: Id,
  random: Random,
  share: number,
  except?: Id,
): Promise<void> {
  const { seats } = await call(client, EVENINGS_API.overview, { id });
  const answers = seats
    .filter(({ b }) => b)
    .flatMap(({ a, b, answerA, answerB }) => [
      ...(answerA ? [] : [sampleAnswer(a, b)]),
      ...(answerB ? [] : [sampleAnswer(b, a)]),
    ])
    .filter(({ swiper }) => swiper !== except && random.chance(share));
  if (answers.length > 0) await call(client, EVENINGS_API.answers, { id, answers });
}

/** At an evening that is under way, every guest answers but number 1, who is left to whoever tries the demo. */
export async function playGuests(client: PocketBase, random: Random): Promise<void> {
  const filter = 'number = 1 && evening.status = "running"';
  for (const { evening, profile } of await client.collection<Attendee>('attendees').getFullList({ filter }))
    await answerAsGuests(client, evening, random, 0.6, profile);
}
