import type { ReactNode } from 'react';
import { type DeskFigures, type MatchmakerRow, together } from '@/domain/cockpit/board';
import type { FigureTile } from '@/domain/cockpit/tile';
import { useMoment } from '@/features/cockpit/useMoment';
import { usePerson } from '@/store/hooks';
import { listLink } from '@/ui/navigation/links';
import { formatNumber } from '@/ui/numbers';
import { Meter, Opens, Panel, Remark, useAbsence } from './Panel';
import styles from './Panels.module.css';
import { rowsLink } from './rowsLink';
import { formatGroup } from './words';

const ROWS_SHOWN = 7;

const WORRIES = [
  {
    name: 'overdue',
    label: 'overdue',
    tone: 'danger',
    href: listLink('customers', { attention: 'overdue' }),
  },
  { name: 'atRisk', label: 'at risk', tone: 'warning', href: listLink('customers', { attention: 'risk' }) },
] as const;

const INTRODUCED: FigureTile = {
  form: 'split',
  figure: 'introductions',
  period: 'thisMonth',
  by: 'matchmaker',
};

function Progress({ row, place }: { row: MatchmakerRow; place: number }): ReactNode {
  const { id = '', merged, introductions, target } = row;
  const name = usePerson(id)?.name;
  const { today } = useMoment();
  return (
    <li>
      <Opens
        className={styles.progress}
        href={id && rowsLink(INTRODUCED, today, id)}
        tone={introductions >= target ? 'good' : 'info'}
      >
        <span>{name ?? (merged ? 'Several together' : `Matchmaker ${place}`)}</span>
        <Meter share={introductions / Math.max(target, 1)} />
        <data value={introductions}>
          {formatNumber(introductions)} <small>of {formatNumber(target)}</small>
        </data>
      </Opens>
    </li>
  );
}

/** The longest list that fits: the last row adds up those who found no room. */
function fitted(rows: readonly MatchmakerRow[]): readonly MatchmakerRow[] {
  if (rows.length <= ROWS_SHOWN) return rows;
  return [...rows.slice(0, ROWS_SHOWN - 1), together(rows.slice(ROWS_SHOWN - 1))];
}

function Figures({ figures }: { figures: DeskFigures }): ReactNode {
  return (
    <>
      <div className={styles.worries}>
        {WORRIES.map(({ name, label, tone, href }) => (
          <Opens key={name} href={href} tone={figures[name] === 0 ? 'neutral' : tone}>
            <data value={figures[name] ?? undefined} data-testid={`desk-${name}`}>
              {formatGroup(figures[name])}
            </data>{' '}
            {label}
          </Opens>
        ))}
      </div>
      <p className={styles.caption}>Introductions against this month’s target</p>
      {figures.matchmakers.length === 0 && <Remark>Too few customers to show.</Remark>}
      <ul className={styles.matchmakers}>
        {fitted(figures.matchmakers).map((row, index) => (
          <Progress key={row.id ?? index} row={row} place={index + 1} />
        ))}
      </ul>
    </>
  );
}

export function Desk({ title, figures }: { title: string; figures: DeskFigures | undefined }): ReactNode {
  const absence = useAbsence(figures !== undefined);
  return (
    <Panel title={title}>
      {figures && !absence ? <Figures figures={figures} /> : <Remark>{absence}</Remark>}
    </Panel>
  );
}
