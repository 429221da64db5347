import type { ReactNode } from 'react';
import { SMALLEST_GROUP } from '@/domain/cockpit/board';
import { PERIODS } from '@/domain/cockpit/periods';
import type { FigureTile, TilePart } from '@/domain/cockpit/tile';
import { FIGURES } from '@/domain/figures/catalogue';
import { capitalise } from '@/domain/text';
import { useIsDisplay } from '@/features/cockpit/audience';
import { useMoment } from '@/features/cockpit/useMoment';
import { usePerson } from '@/store/hooks';
import { Meter, Opens, Panel, Remark, useAbsence } from './Panel';
import styles from './Panels.module.css';
import { rowsLink } from './rowsLink';
import { titleOf, toneOf, useFormat } from './words';

const PARTS_SHOWN = 5;

function Part({
  tile,
  part,
  place,
  widest,
}: {
  tile: FigureTile;
  part: TilePart;
  place: number;
  widest: number;
}): ReactNode {
  const { key, label, value } = part;
  const [format, { today }] = [useFormat(tile.figure), useMoment()];
  const person = usePerson(tile.by === 'matchmaker' ? (key ?? '') : '');
  const name =
    tile.by === 'matchmaker' ? (person?.name ?? `Matchmaker ${place}`) : (label ?? capitalise(key ?? ''));
  return (
    <li>
      <Opens className={styles.step} href={rowsLink(tile, today, key)} tone={toneOf(tile.figure)}>
        <span>{key === '' ? `No ${tile.by}` : name || `A deleted ${tile.by}`}</span>
        <data value={value}>{format(value)}</data>
        <Meter share={value / widest} />
      </Opens>
    </li>
  );
}

export function SplitTile({ tile, parts }: { tile: FigureTile; parts?: TilePart[] }): ReactNode {
  const [absence, isDisplay] = [useAbsence(parts !== undefined), useIsDisplay()];
  const { time, unit } = FIGURES[tile.figure];
  const all = absence ? [] : (parts ?? []);
  const widest = unit === 'share' ? 1 : Math.max(1, ...all.map(({ value }) => value));
  const remarks = [
    all.length > PARTS_SHOWN && `The top ${PARTS_SHOWN}.`,
    isDisplay && `Groups under ${SMALLEST_GROUP} are left out.`,
  ].filter(Boolean);
  return (
    <Panel title={titleOf(tile)} aside={time === 'now' ? 'now' : PERIODS[tile.period].label.toLowerCase()}>
      {all.length === 0 ? (
        <Remark>{absence ?? (isDisplay ? 'Too few to show.' : 'Nothing to count.')}</Remark>
      ) : (
        <>
          <ol className={styles.parts}>
            {all.slice(0, PARTS_SHOWN).map((part, index) => (
              <Part key={part.key ?? index} tile={tile} part={part} place={index + 1} widest={widest} />
            ))}
          </ol>
          {remarks.length > 0 && <p className={styles.caption}>{remarks.join(' ')}</p>}
        </>
      )}
    </Panel>
  );
}
