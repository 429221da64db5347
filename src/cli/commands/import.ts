import { Presets, SingleBar } from 'cli-progress';
import { Argument, Command } from 'commander';
import { readAll } from '@/cli/client/records';
import { credentialsFromEnvironment, type Session, signIn } from '@/cli/client/session';
import { CommandError } from '@/cli/commandError';
import { readTable } from '@/cli/import/file';
import { type ImportKind, upload } from '@/cli/import/upload';
import { urlOption } from '@/cli/options';
import { EDITORS } from '@/domain/account';
import { KEY_FIELDS, type KnownPerson } from '@/domain/import/identity';
import { planProfiles } from '@/domain/import/profilePlan';
import { planSwipes } from '@/domain/import/swipePlan';
import { describeWarnings, type Plan, type Table, UnreadableFile } from '@/domain/import/table';
import type { Now } from '@/domain/validation/rules';
import { dateIn } from '@/domain/zonedTime';

const WARNINGS_SHOWN = 50;

type Planner = (table: Table, known: KnownPerson[], now: Now, timeZone: string) => Plan<object>;

const PLANNERS: Record<ImportKind, Planner> = { profiles: planProfiles, swipes: planSwipes };

/** The three counts add up to the rows read. */
interface Summary {
  created: number;
  updated: number;
  skipped: number;
  warnings: string[];
}

async function importTable({ client, agency }: Session, kind: ImportKind, table: Table): Promise<Summary> {
  const known = await readAll(client, 'profiles', KEY_FIELDS);
  const now = { epochMs: Date.now(), today: dateIn(Date.now(), agency.timeZone) };
  const { entries, warnings } = PLANNERS[kind](table, known, now, agency.timeZone);

  // It draws on stderr, and only when that is a terminal. Wrapping stays on, in case of Ctrl-C.
  const format = `{bar} {value} of {total} ${kind}`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  bar.start(entries.length, 0);
  const sent = upload(client, kind, entries, (rows) => bar.increment(rows));
  const { created, updated, refusals } = await sent.finally(() => bar.stop());
  const skipped = table.rows.length - created - updated;
  return { created, updated, skipped, warnings: describeWarnings([...warnings, ...refusals]) };
}

function print({ created, updated, skipped, warnings }: Summary): void {
  for (const warning of warnings.slice(0, WARNINGS_SHOWN)) console.error(warning);
  if (warnings.length > WARNINGS_SHOWN)
    console.error(`… and ${warnings.length - WARNINGS_SHOWN} more. --json lists them all.`);
  console.log(`${created} created, ${updated} updated, ${skipped} unchanged or skipped.`);
}

async function importFile(
  kind: ImportKind,
  file: string,
  options: { url: string; json?: boolean },
): Promise<void> {
  try {
    const table = await readTable(file);
    const session = await signIn(options.url, credentialsFromEnvironment(), EDITORS);
    const summary = await importTable(session, kind, table);
    if (options.json) console.log(JSON.stringify(summary));
    else print(summary);
  } catch (error) {
    throw error instanceof UnreadableFile ? new CommandError(`${file}: ${error.message}`) : error;
  }
}

export const importCommand = (): Command =>
  new Command('import')
    .description('add or update profiles or swipes from a CSV file')
    .addArgument(new Argument('<kind>', 'what the file holds').choices(Object.keys(PLANNERS)))
    .argument('<file>', 'UTF-8 text whose first line names the columns')
    .option('--json', 'print {created, updated, skipped, warnings}')
    .addOption(urlOption())
    .action(importFile);
