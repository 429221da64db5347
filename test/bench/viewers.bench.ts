// From sending a write to its arrival in the store, with one screen watching and with fifty. Each screen is
// the product's own gateway on its own stream, without a browser: two cores cannot paint fifty pages.
import { EventSource } from 'eventsource';
import { filter, firstValueFrom, merge, mergeMap, of, share, take, toArray } from 'rxjs';
import { createClient } from '@/gateway/client';
import { openDoorbell } from '@/gateway/doorbell';
import { followLog } from '@/gateway/followLog';
import { createTransport } from '@/gateway/transport';
import { LOG_PAGES } from '@/protocol/log';
import { connected, eventsPulled } from '@/store/actions';
import { addPeople, freshSwipes } from '../support/records';
import { startServer, type TestServer } from '../support/server';
import { percentile, rounded } from './statistics';
import { nowMs, sendSteadily } from './steadyLoad';

const RATE = 50;
const SECONDS = 10;

async function p95With(screens: number, server: TestServer, swipes: Iterator<object>) {
  const watch = () => {
    const transport = createTransport(createClient(server.url, server.owner.authStore), [LOG_PAGES]);
    return followLog({
      transport,
      doorbell: openDoorbell(transport),
      visible: of(true),
      start: null,
      onFailure() {},
    });
  };
  const actions = merge(...Array.from({ length: screens }, watch)).pipe(share());
  const arrivals = firstValueFrom(
    actions.pipe(
      filter(eventsPulled.match),
      mergeMap(({ payload }) =>
        payload.events.map(({ data }) => ({ index: Number(data!.reason), at: nowMs() })),
      ),
      take(screens * RATE * SECONDS),
      toArray(),
    ),
  );
  await firstValueFrom(actions.pipe(filter(connected.match), take(screens), toArray()));
  const { sentAt } = await sendSteadily(RATE, SECONDS, (index) =>
    server.owner
      .collection('swipes')
      .create({ ...swipes.next().value, decision: 'pass', reason: String(index) }),
  );
  return percentile(
    (await arrivals).map(({ index, at }) => at - sentAt[index]),
    0.95,
  );
}

export async function measure() {
  Object.assign(globalThis, { EventSource });
  const server = await startServer();
  try {
    const swipes = freshSwipes(await addPeople(server.owner, 200));
    const [one, fifty] = [await p95With(1, server, swipes), await p95With(50, server, swipes)];
    return [
      {
        'writes/s': RATE,
        'one screen p95 ms': rounded(one),
        'fifty p95 ms': rounded(fifty),
        ratio: rounded(fifty / one, 2),
      },
    ];
  } finally {
    await server.stop();
  }
}
