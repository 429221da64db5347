import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Argument, Command } from 'commander';
import { credentialsFromEnvironment, signIn } from '@/cli/client/session';
import { causeOf, CommandError } from '@/cli/commandError';
import { choiceOptions, refuseOpenQuestions, refuseUnknownTargets } from '@/cli/import/choices';
import { loadTable } from '@/cli/import/file';
import { printPreview, printReport, watched } from '@/cli/import/terminal';
import { urlOption } from '@/cli/options';
import { EDITORS } from '@/domain/account';
import { draftImport, planImport } from '@/domain/imports/draft';
import type { FileOptions } from '@/domain/imports/file';
import type { Format } from '@/domain/imports/formats';
import { countsOf, describeWarnings, skippedRowsCsv } from '@/domain/imports/report';
import type { Send } from '@/domain/imports/requests';
import { type Finished, previewImport, runImport, undoImport } from '@/domain/imports/run';
import { IMPORT_KINDS, type ImportKind, UnreadableFile, WrongEncoding } from '@/domain/imports/table';
import { sendThrough } from '@/protocol/imports';

interface Options extends FileOptions {
  url: string;
  json?: boolean;
  dryRun?: boolean;
  skipped?: string;
  includeErased?: boolean;
  column?: Record<string, string>;
  dateOrder?: Format;
  heightUnit?: Format;
  distanceUnit?: Format;
  letterM?: Format;
}

async function connect(url: string): Promise<Send> {
  const { client } = await signIn(url, credentialsFromEnvironment(), EDITORS);
  return sendThrough(client);
}

async function importFile(kind: ImportKind, file: string, options: Options): Promise<void> {
  const {
    column: targets = {},
    dateOrder,
    heightUnit,
    distanceUnit,
    letterM,
    dryRun,
    skipped,
    includeErased,
  } = options;
  const table = await loadTable(kind, file, options);
  refuseUnknownTargets(kind, table, targets);
  const send = await connect(options.url);
  const answers = { date: dateOrder, height: heightUnit, distance: distanceUnit, gender: letterM };
  const draft = await draftImport(send, kind, table, { targets, answers, includeErased });
  refuseOpenQuestions(draft);
  const plan = await planImport(send, draft, () => import('@/domain/cityTable'));

  const { id, stopped, report } = await watched<Finished>(kind, async (watcher) =>
    dryRun
      ? { report: await previewImport(send, draft, plan, watcher), stopped: Boolean(watcher.signal?.aborted) }
      : runImport(send, draft, plan, path.basename(file), watcher),
  );
  if (options.json)
    console.log(JSON.stringify({ ...countsOf(report), warnings: describeWarnings(report, table) }));
  else {
    if (dryRun) printPreview(draft, report);
    printReport(draft, report);
    if (dryRun) console.log('This was a dry run: nothing was written.');
    if (id) console.log(`To take it back: matchdeck undo-import ${id}`);
  }
  if (skipped)
    await writeFile(skipped, skippedRowsCsv(table, report)).catch((error: unknown) => {
      throw new CommandError(`Cannot write ${skipped} (${causeOf(error)}). Check the path.`);
    });
  if (stopped) throw new CommandError('Stopped before the end. Run the same command again to do the rest.');
}

function explained(file: string, error: unknown): unknown {
  if (!(error instanceof UnreadableFile)) return error;
  const cure =
    error instanceof WrongEncoding
      ? ' Save it as "CSV UTF-8", or name its encoding, as in --encoding windows-1252 or --encoding utf-16le.'
      : '';
  return new CommandError(`${file}: ${error.message}${cure}`);
}

export function importCommand(): Command {
  const command = new Command('import')
    .description('add or update profiles, customers, swipes, past matches, notes or photos from a file')
    .addArgument(new Argument('<kind>', 'what the file holds').choices(IMPORT_KINDS))
    .argument('<file>', 'CSV, TSV or XLSX, with a row that names the columns; vCards; or a zip of photos')
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('--json', 'print {created, updated, skipped, warnings}')
    .option('--include-erased', 'also import people who were erased, and have agreed anew')
    .option('--skipped <file>', 'write the rows that could not be imported to this CSV file');
  for (const option of [...choiceOptions(), urlOption()]) command.addOption(option);
  return command.action((kind: ImportKind, file: string, options: Options) =>
    importFile(kind, file, options).catch((error: unknown) => Promise.reject(explained(file, error))),
  );
}

async function undo(id: string, { url }: { url: string }): Promise<void> {
  const send = await connect(url);
  const { undone, kept, stopped } = await watched('changes', (watcher) => undoImport(send, id, watcher));
  console.log(`${undone} changes undone, ${kept.length} kept because of later work.`);
  if (kept.length > 0 && !stopped) console.log('Once that work is undone too, run this again for the rest.');
  if (stopped) throw new CommandError('Stopped before the end. Run the same command again to do the rest.');
}

export const undoImportCommand = (): Command =>
  new Command('undo-import')
    .description('take back an import, except where people have worked on it since')
    .argument('<id>', 'as the import printed it')
    .addOption(urlOption())
    .action(undo);
