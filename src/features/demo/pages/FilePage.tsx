import { Button } from 'antd';
import Papa from 'papaparse';
import { type ReactNode, useEffect, useState } from 'react';
import { newId } from '@/domain/ids';
import { nameOf } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import { type CalendarDate, yearOf } from '@/domain/time';
import { Example, Guide } from '@/features/demo/guide/Guide';
import styles from '@/features/demo/guide/Guide.module.css';
import { checkProfile } from '@/features/demo/guide/useProfileForm';
import { fieldWords } from '@/ui/events/fieldWords';
import { PanelGrid } from '@/ui/layout/Panel';
import { formatCount } from '@/ui/numbers';
import { FileButton } from '@/ui/request/FileButton';
import { Hint, Inline, Item, Items } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { Tag } from '@/ui/tags/Tag';
import { useClockDate } from '@/ui/time/useClockDate';

const LARGEST_LIST_MB = 1;
const ROWS_SHOWN = 8;

const sampleList = (today: CalendarDate): string =>
  [
    'name,email,birthYear,heightCm',
    'Rosa Berger,rosa@example.com,1984,168',
    'Viktor Hahn,viktor@example.com,1979,tall',
    `Tim Jung,tim@example.com,${yearOf(today) - 16},175`,
  ].join('\n');

async function preview(file: File, today: CalendarDate): Promise<ReactNode> {
  if (file.size > LARGEST_LIST_MB * 1e6)
    throw new Error(`This sample reads files of up to ${LARGEST_LIST_MB} MB.`);
  const { data: rows } = Papa.parse<Record<string, string>>(await file.text(), {
    header: true,
    skipEmptyLines: 'greedy',
    transformHeader: (title) => title.charAt(0).toLowerCase() + title.slice(1),
  });
  if (rows.length === 0) throw new Error(`${file.name} has no rows under its header.`);
  return (
    <>
      <Hint>
        {file.name} has {formatCount(rows.length, 'row')}.
        {rows.length > ROWS_SHOWN && ` These are the first ${ROWS_SHOWN}.`}
      </Hint>
      <Items>
        {rows.slice(0, ROWS_SHOWN).map((row, place) => {
          const [problem] = Object.entries(checkProfile(row, today).problems);
          return (
            <Item
              key={place}
              title={nameOf(row) || `Row ${place + 1}`}
              note={problem ? `${capitalise(fieldWords(problem[0]))}: ${problem[1]}` : row.email}
            >
              {problem ? <Tag tone="danger">To mend</Tag> : <Tag tone="good">Fine</Tag>}
            </Item>
          );
        })}
      </Items>
    </>
  );
}

function ListPreview(): ReactNode {
  const today = useClockDate();
  const [outcome, setOutcome] = useState<ReactNode>(
    <Hint>Each row is checked by the rules for a profile.</Hint>,
  );
  const read = (file: File): void =>
    void preview(file, today).then(setOutcome, (error: Error) =>
      setOutcome(<Notice tone="danger">{error.message}</Notice>),
    );
  return (
    <>
      <Inline>
        <FileButton label="Choose a CSV file" accept=".csv,text/csv" onFile={read} />
        <Button onClick={() => read(new File([sampleList(today)], 'sample.csv'))}>Try a sample file</Button>
      </Inline>
      {outcome}
    </>
  );
}

function Photo({ file, onRemove }: { file: File; onRemove: () => void }): ReactNode {
  const [url, setUrl] = useState<string>();
  const [unreadable, setUnreadable] = useState(false);
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return (
    <li className={styles.card}>
      {unreadable ? (
        <Notice tone="danger">This is not a picture.</Notice>
      ) : (
        <img src={url} alt="" onError={() => setUnreadable(true)} />
      )}
      <Hint>{file.name}</Hint>
      <Button onClick={onRemove}>Remove</Button>
    </li>
  );
}

function Photos(): ReactNode {
  const [photos, setPhotos] = useState<{ id: string; file: File }[]>([]);
  return (
    <>
      <Inline>
        <FileButton
          label="Add a photo"
          accept="image/*"
          onFile={(file) => setPhotos([...photos, { id: newId(), file }])}
        />
      </Inline>
      {photos.length === 0 && <Hint>No photos yet. They show here as soon as they are chosen.</Hint>}
      <ul className={styles.cards}>
        {photos.map(({ id, file }) => (
          <Photo key={id} file={file} onRemove={() => setPhotos(photos.filter((other) => other.id !== id))} />
        ))}
      </ul>
    </>
  );
}

export default function FilePage(): ReactNode {
  return (
    <Guide>
      <PanelGrid>
        <Example title="A list of people" uses="FileButton">
          <ListPreview />
        </Example>
        <Example title="Photos" uses="FileButton">
          <Photos />
        </Example>
      </PanelGrid>
    </Guide>
  );
}
