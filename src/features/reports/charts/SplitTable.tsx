import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type FigureName, FIGURES } from '@/domain/figures/catalogue';
import { type Reading, type Split, valueOf } from '@/domain/figures/figure';
import { capitalise } from '@/domain/text';
import { type Instant, toEpochMs } from '@/domain/time';
import { useCalendar } from '@/ui/time/calendar';
import { formatInZone } from '@/ui/time/formats';
import { useView } from '@/features/reports/view';
import { keyText, useFormat } from '@/features/reports/words';
import { Nothing } from './Card';
import { Change } from './Change';
import styles from './Tables.module.css';

interface CellProps {
  name: FigureName;
  split: Split;
  /** Left out for the whole. */
  part?: string;
}

function Cell({ name, split, part }: CellProps): ReactNode {
  const [{ report, rowsLink }, format] = [useView(), useFormat(name)];
  const figure = report.figures[name];
  const valueIn = (reading: Reading | undefined): number | null => {
    const tally = part === undefined ? reading : reading?.splits?.[split]?.find(({ key }) => key === part);
    return valueOf(FIGURES[name], tally?.sum ?? 0, tally?.rows ?? 0);
  };
  const value = valueIn(figure);
  // An evening happens once, so it has no value in the period before.
  const before = figure?.before && split !== 'evening' ? valueIn(figure.before) : null;
  const largest = FIGURES[name].unit === 'share' ? 1 : Math.max(1, figure?.splits?.[split]?.[0]?.value ?? 0);
  return (
    <td>
      <Link
        href={rowsLink(name, { filter: { [split]: part } })}
        title={before === null ? undefined : `Was ${format(before)}`}
        data-none={!value || undefined}
      >
        <data value={value ?? ''}>{format(value)}</data>
        {split !== 'evening' && (
          <small>
            <Change name={name} value={value} before={before} />
          </small>
        )}
        {part !== undefined && <i style={{ width: `${(100 * Math.max(0, value ?? 0)) / largest}%` }} />}
      </Link>
    </td>
  );
}

/** A row for each matchmaker, package or source, in the order of the first column, or for each evening, by date. */
export function SplitTable({ names, split }: { names: readonly FigureName[]; split: Split }): ReactNode {
  const [{ report }, { timeZone, dateFormat }] = [useView(), useCalendar()];
  const columns = names.filter((name) => report.figures[name]);
  const parts = columns.flatMap((name) => report.figures[name]?.splits?.[split] ?? []);
  const startOf = (key = ''): Instant => (split === 'evening' && report.eveningStarts[key]) || '';
  const keys = [...new Set(parts.map(({ key }) => key))].sort(
    (a, b) => startOf(a).localeCompare(startOf(b)) || Number(!a) - Number(!b),
  );
  if (keys.length === 0) return <Nothing />;
  const row = (part?: string): ReactNode => (
    <tr key={part}>
      <th scope="row">
        <bdi>{part === undefined ? 'All' : keyText(split, part, report.names)}</bdi>
        {startOf(part) && <time>{formatInZone(toEpochMs(startOf(part)), timeZone, dateFormat)}</time>}
      </th>
      {columns.map((name) => (
        <Cell key={name} name={name} split={split} part={part} />
      ))}
    </tr>
  );
  return (
    <div className={styles.scroller}>
      <table className={styles.table} aria-label={`By ${split}`}>
        <thead>
          <tr>
            <th scope="col">{capitalise(split)}</th>
            {columns.map((name) => (
              <th key={name} scope="col" title={FIGURES[name].counts}>
                {FIGURES[name].label}
                {FIGURES[name].time === 'now' && ' now'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{keys.map(row)}</tbody>
        {keys.length > 1 && <tfoot>{row()}</tfoot>}
      </table>
    </div>
  );
}
