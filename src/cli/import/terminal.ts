import { Presets, SingleBar } from 'cli-progress';
import { abortOnInterruption } from '@/cli/interruption';
import type { Draft } from '@/domain/imports/draft';
import { countsOf, describeWarnings, type Report } from '@/domain/imports/report';
import type { Watcher } from '@/domain/imports/run';
import { placeOf } from '@/domain/imports/table';
import { capitalise } from '@/domain/text';

const LINES_SHOWN = 50;

/** A bar on stderr, when that is a terminal. Ctrl-C ends the work after the requests under way. */
export async function watched<Result>(
  unit: string,
  work: (watcher: Watcher) => Promise<Result>,
): Promise<Result> {
  const format = `{bar} {value} of {total} ${unit}`;
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true, gracefulExit: false },
    Presets.shades_classic,
  );
  bar.start(0, 0);
  const onProgress = (done: number, total: number): void => {
    bar.setTotal(total);
    bar.update(done);
  };
  return work({ signal: abortOnInterruption().signal, onProgress }).finally(() => bar.stop());
}

function printSome(lines: readonly string[], print: (line: string) => void, rest = ''): void {
  for (const line of lines.slice(0, LINES_SHOWN)) print(line);
  if (lines.length > LINES_SHOWN) print(`… and ${lines.length - LINES_SHOWN} more.${rest}`);
}

export function printPreview({ columns, table }: Draft, report: Report): void {
  for (const { title, target, format } of columns)
    console.log(
      `${title} → ${target}${format && format !== 'slashes' && format !== 'man' ? ` (${format})` : ''}`,
    );
  for (const result of ['created', 'updated', 'unchanged'] as const)
    printSome(
      report[result].map(({ line, text }) =>
        `${capitalise(placeOf(table, line))}: ${result === 'created' ? 'new' : result}. ${text}`.trim(),
      ),
      console.log,
    );
}

export function printReport({ table }: Draft, report: Report): void {
  printSome(describeWarnings(report, table), console.error, ' --json lists them all.');
  const { created, updated, skipped } = countsOf(report);
  console.log(`${created} created, ${updated} updated, ${skipped} unchanged or skipped.`);
}
