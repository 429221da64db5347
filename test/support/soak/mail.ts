import { toEpochMs } from '@/domain/time';
import { call } from '@/protocol/endpoint';
import { MESSAGES_API } from '@/protocol/sending';
import { eventually } from '../eventually';
import { addPool } from '../guests';
import type { MailServer } from '../mailServer';
import { type Rig, storedIn } from './load';
import { through } from './requests';

export type MailLoad = Awaited<ReturnType<typeof mailLoad>>;

export async function mailLoad({ server, link, requests }: Rig, mailServer: MailServer) {
  await server.admin.settings.update({ smtp: mailServer.smtp });
  const [profile] = await addPool(server.owner, ['Anna']);
  const staff = through(link.url, server.owner);
  const queued: string[] = [];
  /** Places in the inbox: the last mail before each kill. Only these may come again. */
  const inFlight = new Set<number>();
  let clockAheadMs = 0;

  const arrived = () => mailServer.inbox.map(({ messageId }) => /\w+/.exec(messageId)![0]);
  const withStatus = (status: string) => storedIn(server, 'messages', 'id,dueAt', `status = "${status}"`);

  async function queue(): Promise<string> {
    const { id } = await requests.postOnce(staff, MESSAGES_API.send.path, { kind: 'link', profile });
    queued.push(id);
    return id;
  }

  /** Moves the server's clock on to each further attempt, until nothing waits. */
  const deliverAll = () =>
    eventually(async () => {
      const waiting = await withStatus('waiting');
      const aheadMs = Math.max(...waiting.map(({ dueAt }) => toEpochMs(dueAt))) - Date.now();
      if (aheadMs > clockAheadMs) server.setClock(Date.now() + (clockAheadMs = aheadMs));
      expect(waiting).toEqual([]);
    }, 120_000);

  return {
    send: () => requests.begin(queue()),
    queue,
    deliverAll,
    async afterKill() {
      await mailServer.settled();
      inFlight.add(mailServer.inbox.length - 1);
    },
    /** For a message that waited in the backup and has arrived since. */
    async afterRestore(sentSince: string) {
      expect((await withStatus('held')).map(({ id }) => id)).toContain(sentSince);
      await call(server.owner, MESSAGES_API.release, { send: false });
    },
    async check() {
      await deliverAll();
      const messages = await storedIn(server, 'messages', 'id,kind');
      const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id).sort();
      expect(idsOf(messages.filter(({ kind }) => kind === 'link'))).toEqual(queued.sort());
      expect([...new Set(arrived())].sort()).toEqual(idsOf(messages));
      expect(
        arrived().filter((id, place, all) => all.includes(id, place + 1) && !inFlight.has(place)),
      ).toEqual([]);
    },
  };
}
