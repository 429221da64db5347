// `npm run soak` runs 200 rounds, and `npm test` two. SOAK_SEED picks another order.
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { DAY_MS } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { MESSAGES_API } from '@/protocol/sending';
import { eventually } from '../support/eventually';
import { addPool } from '../support/guests';
import { startMailServer } from '../support/mailServer';
import { startServer } from '../support/server';

const ROUNDS = Number(process.env.SOAK_FAULTS ?? 2);
const SEED = Number(process.env.SOAK_SEED ?? 20270309);

const round = fc.record({
  conduct: fc.constantFrom('accept', 'accept', 'defer', 'silent', 'swallow'),
  killAfterMs: fc.nat(500),
});

test(
  `through ${ROUNDS} kills and a failing mail server no message is lost, and only one in flight is repeated`,
  async () => {
    const [server, mail] = await Promise.all([startServer({ settableClock: true }), startMailServer()]);
    try {
      await server.admin.settings.update({ smtp: mail.smtp });
      const [profile] = await addPool(server.owner, ['Anna']);
      const arrived = () => mail.inbox.map(({ messageId }) => /\w+/.exec(messageId)![0]);
      const queued: string[] = [];
      /** Places in the inbox: the last mail before each kill. */
      const inFlight = new Set<number>();
      let days = 0;
      const letRetriesFallDue = () => server.setClock(Date.now() + (days += 1) * DAY_MS);

      for (const { conduct, killAfterMs } of fc.sample(round, {
        seed: SEED,
        numRuns: ROUNDS,
        unbiased: true,
      })) {
        mail.behave(conduct);
        letRetriesFallDue();
        for (let count = 0; count < 4; count += 1)
          queued.push((await call(server.owner, MESSAGES_API.send, { kind: 'link', profile })).id);
        await pause(killAfterMs);
        await server.kill();
        await mail.settled();
        inFlight.add(mail.inbox.length - 1);
        mail.behave('defer');
        await server.restart();
      }
      mail.behave('accept');
      await eventually(
        async () => {
          letRetriesFallDue();
          const unsent = await server.owner
            .collection('messages')
            .getFullList({ filter: 'status != "sent"' });
          const failed = unsent.filter(({ status }) => status === 'failed').map(({ id }) => id);
          await call(server.owner, MESSAGES_API.retry, { ids: failed.slice(0, 500) });
          expect(unsent).toHaveLength(0);
        },
        45_000 + ROUNDS * 2000,
      );

      expect([...new Set(arrived())].sort()).toEqual(queued.sort());
      expect(
        arrived().filter((id, place, all) => all.includes(id, place + 1) && !inFlight.has(place)),
      ).toEqual([]);
      expect((await server.run('verify')).code).toBe(0);
    } finally {
      await Promise.all([server.stop(), mail.stop()]);
    }
  },
  120_000 + ROUNDS * 15_000,
);
