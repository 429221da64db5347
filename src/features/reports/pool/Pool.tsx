import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GENDERS } from '@/domain/profile';
import {
  AGE_BANDS,
  byNeed,
  PEOPLE_PER_INTRODUCTION,
  type PoolReport,
  type Segment,
  shortfallOf,
  type Supply,
} from '@/domain/reports/shortage';
import { PlainSelect } from '@/ui/form/PlainSelect';
import { navigate } from '@/ui/navigation/navigate';
import { formatCount, formatNumber } from '@/ui/numbers';
import { type Bar, Bars } from '@/features/reports/charts/Bars';
import { Card, Nothing } from '@/features/reports/charts/Card';
import tables from '@/features/reports/charts/Tables.module.css';
import { useView } from '@/features/reports/view';
import { bandText, cityText, segmentText, soughtText } from '@/features/reports/words';
import styles from './Pool.module.css';

const SHORTFALLS_SHOWN = 8;

/** No place is spelt so, since places are stored in lower case. */
const EVERYWHERE = 'Everywhere';

const segmentOf = ({ gender, seeks, band, place }: Supply): Segment => ({ gender, seeks, band, place });

function Cell({ supply }: { supply: Supply | undefined }): ReactNode {
  const { rowsLink } = useView();
  if (!supply) return <td className={styles.cell} />;
  const [short, segment] = [shortfallOf(supply), segmentOf(supply)];
  const tone = short === 0 ? 'good' : short > supply.available ? 'danger' : 'warning';
  return (
    <td className={styles.cell}>
      <div data-tone={tone}>
        <strong>{short > 0 ? `${formatNumber(short)} short` : 'Enough'}</strong>
        <Link href={rowsLink('waiting', { segment })}>{formatNumber(supply.customers)} waiting</Link>
        <Link href={rowsLink('available', { segment })}>{formatNumber(supply.available)} available</Link>
      </div>
    </td>
  );
}

function Grid({ supplies }: { supplies: readonly Supply[] }): ReactNode {
  const lines = GENDERS.flatMap((gender) =>
    GENDERS.map((seeks) => supplies.filter((one) => one.gender === gender && one.seeks === seeks)),
  );
  return (
    <div className={tables.scroller}>
      <table className={tables.table} aria-label="The pool by gender and age">
        <thead>
          <tr>
            <th scope="col">Wanted</th>
            {AGE_BANDS.map((_, band) => (
              <th key={band} scope="col" className={styles.band}>
                {bandText(band)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(
            (line, index) =>
              line[0] && (
                <tr key={index}>
                  <th scope="row">{soughtText(line[0])}</th>
                  {AGE_BANDS.map((_, band) => (
                    <Cell key={band} supply={line.find((one) => one.band === band)} />
                  ))}
                </tr>
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}

export function Pool({ pool: { everywhere, byCity, unplaced } }: { pool: PoolReport }): ReactNode {
  const { address, linkWith, rowsLink } = useView();
  const cities = new Map(byCity.map(({ place = '', city }) => [place, cityText(city)]));
  const place = address.place !== undefined && cities.has(address.place) ? address.place : EVERYWHERE;
  const options = [...cities]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([value, label]) => ({ value, label }));
  const chooser = (
    <PlainSelect
      label="City"
      options={[{ value: EVERYWHERE, label: 'All cities' }, ...options]}
      value={place}
      onChange={(next) => navigate(linkWith({ place: next === EVERYWHERE ? undefined : next }))}
    />
  );
  const caption = (
    <>
      The customers who wait for such people, against those who could be offered. It is enough with{' '}
      {PEOPLE_PER_INTRODUCTION} people for each introduction that is owed.{' '}
      {unplaced > 0 && (
        <Link href={rowsLink('unplaced')}>
          Not counted: {formatCount(unplaced, 'customer')} whose gender, age or wishes are unknown.
        </Link>
      )}
    </>
  );
  const shortfalls = byCity
    .filter((supply) => shortfallOf(supply) > 0)
    .sort(byNeed)
    .slice(0, SHORTFALLS_SHOWN)
    .map((supply): Bar => ({
      label: `${cityText(supply.city)}: ${segmentText(supply)}`,
      href: rowsLink('waiting', { segment: segmentOf(supply) }),
      value: shortfallOf(supply),
      note: `${formatNumber(supply.customers)} waiting`,
    }));
  return (
    <div className={styles.pool}>
      <Card title="By gender and age" aside={cities.size > 0 && chooser} caption={caption}>
        {everywhere.length > 0 ? (
          <Grid supplies={place === EVERYWHERE ? everywhere : byCity.filter((one) => one.place === place)} />
        ) : (
          <Nothing>No customer with known wishes is waiting for an introduction.</Nothing>
        )}
      </Card>
      {everywhere.length > 0 && (
        <Card
          title="Whom to recruit"
          caption="How many more people it takes, counting only those in the customers’ own city."
        >
          {shortfalls.length > 0 ? (
            <Bars bars={shortfalls} tone="warning" />
          ) : (
            <Nothing>Every city has enough.</Nothing>
          )}
        </Card>
      )}
    </div>
  );
}
