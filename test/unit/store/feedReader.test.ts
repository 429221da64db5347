import fc from 'fast-check';
import type { LogEvent } from '@/domain/event';
import { type EventFilter, matches } from '@/domain/eventFilter';
import { csvRows } from '@/features/feed/eventsCsv';
import { FeedReader, type HistorySource } from '@/store/feedReader';

const [RING, PAGE, CAPACITY] = [8, 5, 12];

/** A small log with its history routes, whose replies arrive only when the test lets them. */
function world(filter: EventFilter) {
  let log: LogEvent[] = [];
  let tags = 0;
  const replies: (() => void)[] = [];
  const later = <Reply>(reply: Reply) => new Promise<Reply>((resolve) => replies.push(() => resolve(reply)));
  const wanted = (after = 0, upTo = Infinity) =>
    log.filter((event) => event.seq > after && event.seq <= upTo && matches(filter, event));
  const lines = (upTo?: number) =>
    wanted(0, upTo).filter(
      (event, _, all) => !event.batch || all.find(({ batch }) => batch === event.batch) === event,
    );
  const source: HistorySource = {
    count: ({ after = 0, tag, upTo }) =>
      later({ count: wanted(after, upTo).length, reset: after > 0 && log[after - 1]?.tag !== tag }),
    page({ upTo, after, before = Infinity, at = Infinity }) {
      const found = lines(upTo).filter(({ seq }) => seq > (after ?? 0) && seq < before && seq <= at);
      const events = after === undefined ? found.slice(-PAGE) : found.slice(0, PAGE);
      return later({ events: events.toReversed(), hasMore: found.length > PAGE, imports: {}, people: [] });
    },
  };
  const reader = new FeedReader(source, { filter, fold: true, capacity: CAPACITY });
  const tell = () => reader.see(log.slice(-RING).toReversed());
  async function reply() {
    replies.shift()?.();
    await new Promise(setImmediate);
  }
  return {
    reader,
    wanted,
    lines,
    reply,
    append(count: number, batch = '') {
      for (let n = 0; n < count; n += 1) {
        const type = (tags += 1) % 3 ? 'swipe.created' : 'match.created';
        log.push({ seq: log.length + 1, tag: `t${tags}`, type, at: '', counts: [], batch });
      }
      tell();
    },
    restore: (length: number) => void (log = log.slice(0, length)),
    async drain() {
      while (replies.length > 0) await reply();
    },
  };
}

const step = fc.oneof(
  fc.tuple(fc.constantFrom('append', 'import', 'jump'), fc.integer({ min: 1, max: 3 * RING })),
  fc.tuple(fc.constantFrom('hold', 'release', 'older', 'newer', 'reply', 'reply'), fc.constant(0)),
);

test('whatever happens, the feed is a bounded stretch of the log, and what waits is counted exactly', () =>
  fc.assert(
    fc.asyncProperty(
      fc.boolean(),
      fc.array(step, { minLength: 20, maxLength: 60 }),
      async (filtered, steps) => {
        const { reader, append, reply, drain, lines, wanted } = world(
          filtered ? { types: ['match.created'] } : {},
        );
        append(20);
        for (const [name, size] of steps) {
          await {
            append: () => append(size),
            import: () => append(size, `import${size % 3}`),
            jump: () => reader.jumpTo(size),
            hold: () => reader.hold(true),
            release: () => reader.hold(false),
            older: reader.loadOlder,
            newer: reader.loadNewer,
            reply,
          }[name]();
          const { events } = reader.current();
          const from = lines().indexOf(events.at(-1)!);
          expect(events.toReversed()).toEqual(lines().slice(from, from + events.length));
          expect(events.length).toBeLessThanOrEqual(CAPACITY);
        }
        await drain();
        expect(reader.current().waiting).toBe(wanted(reader.current().end!.seq).length);

        reader.hold(false);
        await drain();
        const seen = new Set(reader.current().events);
        while (reader.current().hasOlder) {
          reader.loadOlder();
          await drain();
          for (const event of reader.current().events) seen.add(event);
          reader.hold(true);
        }
        expect([...seen]).toEqual(lines().toReversed());
      },
    ),
    { seed: 21, numRuns: 200 },
  ));

test('a paused feed starts afresh after a restore, even when the log has regrown', async () => {
  const { reader, append, restore, drain, lines } = world({});
  append(20);
  reader.hold(true);
  append(2);
  restore(10);
  append(13);
  await drain();
  expect(reader.current()).toMatchObject({ waiting: 0, events: lines().slice(-PAGE).toReversed() });
});

test('no cell of an export can become a formula', () => {
  const event = {
    seq: 1,
    tag: '',
    type: 'profile.created',
    at: '2027-03-09 18:00:00.000Z',
    counts: [],
    batch: '',
  };
  const people = [
    { id: 'a', name: '=1+1\nSample' },
    { id: 'b', name: '@Sample' },
  ];
  expect(csvRows([{ ...event, people: ['a'], actor: 'b' }], people, 'Europe/Berlin')).toBe(
    `1,2027-03-09 19:00:00,profile.created,"'=1+1\nSample joined the pool","'@Sample",a,,,,\r\n`,
  );
});
