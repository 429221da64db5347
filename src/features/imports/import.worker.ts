// Reads, plans and sends an import away from the page, which stays responsive meanwhile.
import type { Choices } from '@/domain/imports/columns';
import { type Draft, draftImport, missingColumns, planImport } from '@/domain/imports/draft';
import { holdsPeople } from '@/domain/imports/fields';
import { readTable, refuseOversize } from '@/domain/imports/file';
import type { Remark } from '@/domain/imports/plan';
import { skippedRowsCsv } from '@/domain/imports/report';
import type { Send } from '@/domain/imports/requests';
import { type Finished, previewImport, runImport } from '@/domain/imports/run';
import { placeOf, type Table, WrongEncoding } from '@/domain/imports/table';
import { capitalise } from '@/domain/text';
import type { FromWorker, Group, Layout, Source, Summary, Task, TaskResult, ToWorker } from './messages';

const ROWS_SHOWN = 200;

const NAMING = [
  ['firstName', 'name', 'lastName'],
  ['email'],
  ['phone'],
  ['ref'],
  ['otherEmail', 'file'],
  ['from_ref', 'to_ref', 'a_ref', 'b_ref'],
];

const tell = (message: FromWorker, ...transfer: MessagePort[]): void => postMessage(message, { transfer });

const send: Send = (name, body) =>
  new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<TaskResult>) => {
      port1.close();
      if ('value' in data) resolve(data.value as never);
      else reject(new Error(data.problem.message));
    };
    tell({ request: { name, body } }, port2);
  });

let source: Source;
let table: Table;
let draft: Draft;
let stopping = new AbortController();

async function choose(choices: Choices): Promise<Layout> {
  draft = await draftImport(send, source.kind, table, choices);
  const { rows, parts = [], sheets } = table;
  const mayHoldErased = holdsPeople(draft.kind) && draft.setting.hasErasures;
  return {
    mayHoldErased,
    rows: rows.length,
    sheetsRead: parts.map(({ sheet }) => sheet),
    sheets,
    columns: draft.columns,
    missing: missingColumns(draft),
  };
}

async function open(wanted: Source): Promise<Layout> {
  source = wanted;
  refuseOversize(source.kind, source.file.size);
  table = await readTable(source.kind, new Uint8Array(await source.file.arrayBuffer()), source);
  return choose({});
}

function summarise({ id, stopped, report }: Finished): Summary {
  const cellsByLine = new Map(table.rows.map(({ line, cells }) => [line, cells]));
  const cellsFor = (line: number, fields: string[]): string[] =>
    draft.columns.flatMap(
      ({ index, target }) => (fields.includes(target) && cellsByLine.get(line)?.[index]) || [],
    );
  const whoOn = (line: number): string =>
    NAMING.map((fields) => cellsFor(line, fields).join(fields.includes('a_ref') ? ' · ' : ' ')).find(
      Boolean,
    ) ?? '';
  const group = (remarks: Remark[]): Summary['groups'][Group] => ({
    count: remarks.length,
    first: remarks.slice(0, ROWS_SHOWN).map(({ line, text }) => ({
      place: table.zip ? `File ${line}` : capitalise(placeOf(table, line)).replace(/"/g, ''),
      who: whoOn(line),
      text: capitalise(text),
    })),
  });
  const { created, updated, refused, merged, unchanged, warnings } = report;
  return {
    groups: {
      created: group(created),
      updated: group(updated),
      skipped: group([...refused, ...merged, ...unchanged]),
      warnings: group(warnings),
    },
    skippedFile:
      refused.length > 0 && !table.zip
        ? new Blob([skippedRowsCsv(table, report)], { type: 'text/csv' })
        : undefined,
    stopped,
    id,
  };
}

async function perform(order: Task): Promise<Layout | Summary> {
  if (order.task === 'open') return open(order.source);
  if (order.task === 'choose') return choose(order.choices);
  const { signal } = (stopping = new AbortController());
  const watcher = {
    signal,
    onProgress: (done: number, total: number) => tell({ progress: { done, total } }),
  };
  // Planned afresh for the run: colleagues may have added some of these people since the preview.
  const plan = await planImport(send, draft, () => import('@/domain/cityTable'));
  if (order.task === 'run') return summarise(await runImport(send, draft, plan, source.file.name, watcher));
  return summarise({ report: await previewImport(send, draft, plan, watcher), stopped: signal.aborted });
}

onmessage = ({ data: order }: MessageEvent<ToWorker>) => {
  if (order.task === 'stop') return stopping.abort();
  perform(order).then(
    (value) => tell({ value }),
    (error: Error) =>
      tell({ problem: { message: error.message, isEncoding: error instanceof WrongEncoding } }),
  );
};
