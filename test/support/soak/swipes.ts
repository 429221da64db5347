import { addPeople, eventsAfter, freshSwipes, next } from '../records';
import { type Load, type Rig, storedIn } from './load';

const AT_ONCE = 5;

const lineOf = ({ swiper, target, decision }: Record<string, string>) => `${swiper} ${target} ${decision}`;

/** These bypass the link, so that events go on while the screens are cut off. */
export async function swipeLoad({ server, requests }: Rig): Promise<Load> {
  const fresh = freshSwipes(await addPeople(server.owner, 200));
  const sent: string[] = [];
  return {
    send() {
      const [single, ...swipes] = next(fresh, 1 + AT_ONCE);
      sent.push(...[single, ...swipes].map(lineOf));
      requests.begin(requests.postOnce(server.owner, '/api/collections/swipes/records', single));
      requests.begin(requests.post(server.owner, '/api/matchdeck/ingest', { swipes }));
    },
    async check() {
      const stored = await storedIn(server, 'swipes', 'id,swiper,target,decision', 'source != "evening"');
      expect(stored.map(lineOf).sort()).toEqual(sent.sort());
      const ids = new Set(stored.map(({ id }) => id));
      const logged = (await eventsAfter(server.owner)).filter(({ record }) => ids.has(record));
      expect(logged).toHaveLength(sent.length);
    },
  };
}
