// Snapshots, seeks and filtered pages of the log. Seeks and pages are taken at eight places across it.
import { HISTORY_API } from '@/protocol/feed';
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
    seqs.map((upTo) => ask(HISTORY_API.page, { ...filter, fold: true, upTo }));
  return {
    snapshot: [server.snapshot],
    seek: events.map(({ at }) => ask(HISTORY_API.replay, { at: Date.parse(at) })),
    timeline: [ask(HISTORY_API.timeline)],
    'page, no filter': pages({}),
    'page, two types': pages({ types: 'match.created,profile.created' }),
    'page, rare actor': pages({ actor: matchmakers[0] }),
    'page, busy actor and rare type': pages({ actor: owner, types: 'user.created' }),
    'page, person': pages({ person }),
    'page, record': pages({ record }),
    'page, import': pages({ batch }),
    'count, one type': [ask(HISTORY_API.count, { types: 'swipe.created' })],
  };
}

export const measure = () => atBothSizes(requestsIn);
