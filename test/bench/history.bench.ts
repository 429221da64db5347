// Snapshots, seeks and filtered pages of the log. Seeks and pages are taken at eight places across it.
import { FEED_API } from '@/protocol/feed';
import { atBothSizes, type Requests } from './atBothSizes';
import type { Agency } from './largeAgency';

const PLACES = Array.from({ length: 8 }, (_, place) => (place + 1) / 8);

async function requestsIn({ server, ids: [person], batch, matchmakers }: Agency): Promise<Requests> {
  const ask =
    (path: string, query: object = {}) =>
    () =>
      server.owner.send(path, { query });
  const { id: record } = await server.owner.collection('swipes').getFirstListItem(`swiper = "${person}"`);
  const owner = server.owner.authStore.record!.id;
  const { head } = await server.snapshot();
  const seqs = PLACES.map((share) => Math.round(head * share));
  const events = await Promise.all(
    seqs.map((seq) => server.owner.collection('events').getFirstListItem(`seq = ${seq}`)),
  );
  const pages = (filter: object) =>
    seqs.map((upTo) => ask(FEED_API.page.path, { ...filter, fold: true, upTo }));
  return {
    snapshot: [server.snapshot],
    seek: events.map(({ at }) => ask(FEED_API.replay.path, { at: Date.parse(at) })),
    timeline: [ask(FEED_API.timeline.path)],
    'page, no filter': pages({}),
    'page, two types': pages({ types: 'match.created,profile.created' }),
    'page, rare actor': pages({ actor: matchmakers[0] }),
    'page, busy actor and rare type': pages({ actor: owner, types: 'user.created' }),
    'page, person': pages({ person }),
    'page, record': pages({ record }),
    'page, import': pages({ batch }),
    'count, one type': [ask(FEED_API.count.path, { types: 'swipe.created' })],
  };
}

export const measure = () => atBothSizes(requestsIn);
