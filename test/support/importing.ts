import type PocketBase from 'pocketbase';
import type { Choices } from '@/domain/imports/columns';
import { draftImport, planImport } from '@/domain/imports/draft';
import { readTable } from '@/domain/imports/file';
import { countsOf, describeWarnings } from '@/domain/imports/report';
import { previewImport, runImport, type Watcher } from '@/domain/imports/run';
import type { ImportKind } from '@/domain/imports/table';
import { sendThrough } from '@/protocol/imports';

const PLACES = ['Bonn', 'Kiel', 'Ulm'].map((name, index) => ({
  ...{ name, spellings: [name.toLowerCase()], state: '', country: 'DE' },
  ...{ location: { lat: 50 + index, lon: 9 }, population: 100_000 },
}));

/** Previews and imports a file, and checks that the preview told the truth. */
export async function importAs(
  client: PocketBase,
  kind: ImportKind,
  file: string | Blob,
  {
    targets,
    includeErased,
    isForeseeable = true,
    ...watcher
  }: Watcher & Choices & { isForeseeable?: boolean } = {},
) {
  const send = sendThrough(client);
  const table = await readTable(kind, new Uint8Array(await new Blob([file]).arrayBuffer()));
  const draft = await draftImport(send, kind, table, { targets, includeErased });
  const plan = await planImport(send, draft, async () => ({ PLACES }));
  const preview = await previewImport(send, draft, plan);
  const { id, stopped, report } = await runImport(send, draft, plan, 'sample.csv', watcher);
  if (!stopped && isForeseeable) expect(report).toEqual(preview);
  return { id: id!, ...countsOf(report), warnings: describeWarnings(report, table) };
}
