import type PocketBase from 'pocketbase';
import { ingest, pagesOf, readAll } from '@/cli/client/records';
import { isFailure } from '@/domain/failure';
import { newId } from '@/domain/ids';
import type { Swipe } from '@/domain/swipe';
import { type Answer, Crowd } from './crowd';
import { samplePerson } from './person';
import { Random } from './random';
import { type Member, MEMBER_FIELDS } from './taste';

const NEWCOMERS_WHEN_SHORT = 100;

export const readMembers = (client: PocketBase): Promise<Member[]> =>
  readAll(client, 'profiles', MEMBER_FIELDS);

/** Another sender got to the pair first. */
const isAnsweredAlready = (error: unknown): boolean =>
  isFailure(error) && error.response.data?.target?.code === 'validation_not_unique';

/** New swipes among a running agency's people. It never replaces an answer that was stored when it began. */
export class Traffic {
  readonly random = new Random(newId());
  private readonly crowd = new Crowd(this.random);
  peopleAdded = 0;

  private constructor(
    private readonly client: PocketBase,
    private readonly peopleAtStart: number,
  ) {}

  static async among(client: PocketBase, members: readonly Member[]): Promise<Traffic> {
    const traffic = new Traffic(client, members.length);
    traffic.crowd.add(members);
    for await (const page of pagesOf<Swipe>(client, 'swipes', 'id,swiper,target,decision'))
      for (const swipe of page) traffic.crowd.remember(swipe);
    return traffic;
  }

  async addPeople(count: number): Promise<void> {
    const profiles = Array.from({ length: count }, () => ({
      ...samplePerson(this.random, this.peopleAtStart + this.peopleAdded++, Date.now()),
      id: newId(),
    }));
    await ingest(this.client, { profiles });
    this.crowd.add(profiles);
  }

  /** One swipe goes as an app's own write would, and more as one bulk request. */
  async swipe(count: number): Promise<void> {
    const swipes: Answer[] = [];
    while (swipes.length < count) {
      const answer = this.crowd.next();
      if (answer) swipes.push(answer);
      else await this.addPeople(NEWCOMERS_WHEN_SHORT);
    }
    try {
      if (count > 1) await ingest(this.client, { swipes });
      else await this.client.collection('swipes').create({ id: newId(), ...swipes[0] });
    } catch (error) {
      if (!isAnsweredAlready(error)) throw error;
      await this.swipe(count);
    }
  }
}
