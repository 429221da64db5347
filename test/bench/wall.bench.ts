// A wall runs for months, so ten times the events must leave it the same size.
import { closeBrowser, openPage, waitForConnection } from '../support/browser';
import { addPeople, freshSwipes, ingest, next } from '../support/records';
import { startServer } from '../support/server';
import { rounded } from './statistics';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const MARKS = [50_000, 500_000].map((events) => events * SCALE);
const SWIPES_A_REQUEST = 250;
const ALLOWED_GROWTH = 1.1;

export async function measure() {
  const server = await startServer();
  try {
    const swipes = freshSwipes(await addPeople(server.owner, 1000));
    const display = await server.addDisplay(24 * 3600);
    // One scene throughout, because scenes differ in size.
    await server.owner.collection('displays').update(display.authStore.record!.id, { scene: 'pulse' });
    const page = await openPage(`${server.url}/cockpit`, {
      as: display,
      viewport: { width: 1920, height: 1080 },
    });
    await waitForConnection(page);
    const devTools = await page.context().newCDPSession(page);
    let snapshots = 0;
    page.on('request', (request) => void (snapshots += Number(request.url().endsWith('/snapshot'))));

    async function caughtUp() {
      const { totals } = await server.snapshot();
      await page.locator(`[data-testid=total-swipes][data-value="${totals.swipes}"]`).waitFor();
    }

    const start = (await server.snapshot()).head;
    const sizes = [];
    let events = 0;
    for (const mark of MARKS) {
      for (let request = 1; events < mark; request += 1) {
        events = (await ingest(server.owner, { swipes: next(swipes, SWIPES_A_REQUEST) })).head - start;
        // A wall that fell far behind would take a snapshot, and skip the events that it is tested with.
        if (request % 20 === 0) await caughtUp();
      }
      await caughtUp();
      await page.getByTestId('celebration').waitFor({ state: 'detached' });
      await devTools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devTools.send('Runtime.getHeapUsage');
      const { nodes } = await devTools.send('Memory.getDOMCounters');
      sizes.push({ events, heap: usedSize, nodes, snapshots });
    }

    const [first] = sizes;
    return sizes.map(({ events, heap, nodes, snapshots }) => ({
      events,
      snapshots,
      'heap, MB': rounded(heap / 1e6),
      'heap, of first': rounded(heap / first.heap, 3),
      'DOM nodes': nodes,
      'DOM, of first': rounded(nodes / first.nodes, 3),
      'within 10%': Math.max(heap / first.heap, nodes / first.nodes) <= ALLOWED_GROWTH,
    }));
  } finally {
    await Promise.all([closeBrowser(), server.stop()]);
  }
}
