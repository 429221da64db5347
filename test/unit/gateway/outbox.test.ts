import fc from 'fast-check';
import { filter, Subject, type Subscription } from 'rxjs';
import type { OutboxStorage } from '@/device/outboxStorage';
import type { OutboxEntry } from '@/domain/outbox';
import { CONFLICT, conflictsOf, type Write } from '@/domain/write';
import { failureWith } from '@/gateway/client';
import { createOutbox, type Delivery, type Outbox } from '@/gateway/outbox/outbox';
import { overtaken } from '@/gateway/outbox/sameRecord';

const after = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const NEVER = new Promise<never>(() => {});

/** Applies each id once, as the receipts do, and refuses what is marked wrong. */
class ModelServer {
  applied: string[] = [];
  requests: string[] = [];

  receive({ id, label }: Write): Delivery {
    this.requests.push(id);
    if (label === 'wrong') return { refusal: failureWith('Refused') };
    if (!this.applied.includes(id)) this.applied.push(id);
    return {};
  }
}

/** The tabs of one browser: one storage, one lock. A tab that crashes stops in the middle of anything. */
class ModelDevice {
  entries: OutboxEntry[] = [];
  /** Every write that reached the storage, in that order. */
  stored: Write[] = [];
  private changes = new Subject<object>();
  private lock: Promise<unknown> = Promise.resolve();

  openTab(deliver: (write: Write) => Promise<Delivery>) {
    let alive = true;
    let crash!: () => void;
    const crashed = new Promise<void>((resolve) => (crash = resolve));
    const step = async <Result>(work: () => Result): Promise<Result> => {
      await after(2);
      const result = alive ? await work() : await NEVER;
      await after(1);
      return alive ? result : NEVER;
    };
    const storage: OutboxStorage = {
      list: () => step(() => [...this.entries]),
      add: (entry) => step(() => void (this.entries.push(entry), this.stored.push(entry.write))),
      replace: (id, next) =>
        step(
          () =>
            void (this.entries = this.entries.flatMap((entry) =>
              entry.write.id === id ? (next ?? []) : entry,
            )),
        ),
    };
    const outbox: Outbox = createOutbox({
      owner: 'owner',
      storage,
      deliver: (write) => step(() => deliver(write)),
      exclusively: (work) => {
        const turn = this.lock.then(work);
        this.lock = this.lock.then(() => Promise.race([turn, crashed]));
        return turn;
      },
      otherTabs: {
        changes: this.changes.pipe(filter((tab) => tab !== storage)),
        tell: () => this.changes.next(storage),
      },
    });
    const running: Subscription = outbox.entries.subscribe();
    return { outbox, crash: () => ((alive = false), crash(), running.unsubscribe()) };
  }
}

const noteWrite = (id: string, label: string): Write => ({
  kind: 'action',
  path: '/',
  values: { text: id },
  id,
  label,
});

const step = fc.record({
  name: fc.constantFrom('write', 'write', 'write', 'wrong', 'wait', 'wait', 'crash', 'network'),
  tab: fc.nat(1),
  ms: fc.oneof(fc.nat(12), fc.nat(3000)),
});

const fate = fc.record({ ms: fc.nat(200), loses: fc.constantFrom('nothing', 'nothing', 'request', 'reply') });

async function run(
  steps: { name: string; tab: number; ms: number }[],
  fates: { ms: number; loses: string }[],
) {
  const [server, device] = [new ModelServer(), new ModelDevice()];
  const answers = new Map<string, string>();
  let online = true;

  async function deliver(write: Write): Promise<Delivery> {
    const { ms, loses } = fates.shift() ?? { ms: 5, loses: 'nothing' };
    if (!online || loses === 'request') return 'later';
    const delivery = server.receive(write);
    await after(ms);
    return loses === 'reply' ? 'later' : delivery;
  }

  const tabs = [device.openTab(deliver), device.openTab(deliver)];
  for (const [index, { name, tab, ms }] of steps.entries()) {
    if (name === 'write' || name === 'wrong') {
      const id = `w${index}`;
      void tabs[tab].outbox.write(noteWrite(id, name)).then(
        (outcome) => answers.set(id, outcome),
        () => answers.set(id, 'refused'),
      );
    }
    if (name === 'wait') await jest.advanceTimersByTimeAsync(ms);
    if (name === 'network') online = !online;
    if (name === 'crash') {
      tabs[tab].crash();
      tabs[tab] = device.openTab(deliver);
    }
  }
  online = true;
  fates.length = 0;
  await jest.advanceTimersByTimeAsync(20_000);
  for (const { crash } of tabs) crash();
  return { server, device, answers };
}

beforeAll(() => jest.useFakeTimers());

test('through lost requests, lost replies and crashes, each stored write is applied once and in order', async () => {
  const steps = fc.array(step, { maxLength: 30, size: 'max' });
  const converges = fc.asyncProperty(steps, fc.array(fate, { maxLength: 30 }), async (steps, fates) => {
    const { server, device, answers } = await run(steps, [...fates]);
    const idsOf = (label: string) =>
      device.stored.filter((write) => write.label === label).map(({ id }) => id);
    expect(server.applied).toEqual(idsOf('write'));
    for (const [id, answer] of answers) {
      const inReview = device.entries.some(({ write, refusal }) => write.id === id && refusal);
      const place = server.applied.includes(id) ? 'server' : inReview ? 'review' : 'form';
      expect({ saved: ['server'], queued: ['server', 'review'], refused: ['form'] }[answer]).toContain(place);
    }
    expect(device.entries.filter(({ refusal }) => !refusal)).toEqual([]);
  });
  await fc.assert(converges, { seed: 20270309, numRuns: 120 });
});

test('on a sound network two tabs send each write exactly once', async () => {
  const steps = Array.from({ length: 20 }, (_, index) => ({ name: 'write', tab: index % 2, ms: 0 }));
  const { server, answers } = await run(steps, []);
  expect(server.requests).toEqual(steps.map((_, index) => `w${index}`));
  expect([...answers.values()]).toEqual(Array(20).fill('saved'));
});

describe('writes of my own to one record', () => {
  const edit = (values: object, expected: object) => ({ kind: 'update', values, expected });

  /** Queues the writes offline, then lets them meet `row`. The server trims text, and refuses "wrong". */
  async function send(row: Record<string, unknown>, intents: object[]) {
    const device = new ModelDevice();
    device.entries = intents.map((intent, index) => ({
      ...{ version: 1, owner: 'owner', queuedAt: 0 },
      write: { collection: 'profiles', record: 'anna', id: `w${index}`, label: '', ...intent } as Write,
    }));
    const tab = device.openTab(async (write) => {
      const { values = {}, expected = {} } = write as { values?: object; expected?: object };
      const conflicts = Object.entries(expected).some(([field, seen]) => row[field] !== seen);
      if (conflicts || Object.values(values).includes('wrong')) return { refusal: failureWith('No') };
      for (const [field, value] of Object.entries(values)) row[field] = value.trim();
      return { row: { ...row, id: 'anna' } };
    });
    await jest.advanceTimersByTimeAsync(1000);
    tab.crash();
    return { row, toReview: device.entries.map(({ write }) => write) };
  }

  test('do not conflict when the server tidies the first', async () => {
    const writes = [edit({ job: 'Cook ' }, { job: '' }), edit({ job: 'Chef' }, { job: 'Cook ' })];
    expect(await send({ job: '' }, writes)).toEqual({ row: { job: 'Chef' }, toReview: [] });
  });

  test('meet a colleague’s edit as one conflict with my last value, while other fields go on', async () => {
    const { row, toReview } = await send({ job: 'Judge', city: '' }, [
      edit({ job: 'Cook' }, { job: '' }),
      edit({ city: 'Ulm' }, { city: '' }),
      edit({ job: 'Chef' }, { job: 'Cook' }),
    ]);
    expect(row).toEqual({ job: 'Judge', city: 'Ulm' });
    expect(toReview).toMatchObject([edit({ job: 'Chef' }, { job: '' })]);
  });

  test('keep the text under review when I save the field again, and it then conflicts with nobody', () => {
    const record = { collection: 'profiles', record: 'anna', id: 'w', label: '' };
    const data = { job: { code: CONFLICT, message: '', params: { current: 'Judge' } } };
    const entry = {
      ...{ version: 1, owner: 'owner', queuedAt: 0, refusal: { ...failureWith('No'), response: { data } } },
      write: { ...record, ...edit({ job: 'Cook' }, { job: '' }) },
    } as OutboxEntry;
    const saved = { ...record, ...edit({ job: 'Chef' }, { job: 'Judge' }) } as Write;
    const { write, refusal } = overtaken(entry, saved, { id: 'anna', job: 'Chef' });
    expect(write).toMatchObject(edit({ job: 'Cook' }, { job: 'Chef' }));
    expect(conflictsOf(refusal!)).toEqual({});
  });

  test.each([{ kind: 'create', values: { job: 'wrong' } }, edit({ job: 'wrong' }, { job: '' })])(
    'leave nothing to review when the second corrects or deletes a refused $kind',
    async (first) => {
      const corrected = await send({ job: '' }, [first, edit({ job: 'Chef' }, { job: 'wrong' })]);
      expect(corrected).toEqual({ row: { job: 'Chef' }, toReview: [] });
      expect((await send({ job: '' }, [first, { kind: 'delete' }])).toReview).toEqual([]);
    },
  );
});
