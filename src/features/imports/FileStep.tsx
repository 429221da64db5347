import UploadOutlined from '@ant-design/icons/UploadOutlined';
import { Button, Radio, Select } from 'antd';
import { type ReactNode, useState } from 'react';
import { FILE_LIMITS, IMPORT_KINDS, type ImportKind, inMegabytes } from '@/domain/imports/table';
import { capitalise } from '@/domain/text';
import { Panel } from '@/ui/layout/Panel';
import { formatNumber } from '@/ui/numbers';
import { Notice } from '@/ui/states/Notice';
import styles from './Import.module.css';
import type { Wizard } from './useWizard';
import { Working } from './Working';

const HOLDS: Record<ImportKind, string> = {
  profiles:
    'A row for each person. People who are here already are found by ref, email or phone, and updated.',
  customers:
    'A row for each person, with their package, term, matchmaker and the introductions that they are owed.',
  swipes:
    'A row for each answer: who gave it, about whom, and like or pass. Import the people first, and name them by ref, email, phone or name.',
  matches:
    'A row for each couple of the past, with how far they came. No credit is used. Import the people first.',
  notes:
    'A row for each note: its text, its date, and its person by ref, email, phone or name. Import the people first.',
  photos:
    'A zip of JPEG, PNG or WebP files, named by ref, email or name, such as “Ada Sample 2.jpg”, or in a folder for each person. Import the people first.',
};

const formatsOf = (kind: ImportKind): string =>
  kind === 'photos'
    ? `A zip of up to ${inMegabytes(FILE_LIMITS.photoZipBytes)}`
    : `${kind === 'profiles' ? 'CSV, TSV, XLSX or vCard' : 'CSV, TSV or XLSX'}, up to ${formatNumber(FILE_LIMITS.rows)} rows and ${inMegabytes(FILE_LIMITS.bytes)}`;

const ENCODINGS = [
  { value: 'windows-1252', label: 'Western European (Windows)' },
  { value: 'macintosh', label: 'Western European (Mac)' },
  { value: 'utf-16le', label: 'Unicode text (UTF-16)' },
  { value: 'windows-1250', label: 'Central European (Windows)' },
  { value: 'windows-1251', label: 'Cyrillic (Windows)' },
  { value: 'windows-1254', label: 'Turkish (Windows)' },
  { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
  { value: 'gb18030', label: 'Chinese (GB 18030)' },
];

export function FileStep({ wizard }: { wizard: Wizard }): ReactNode {
  const { source, problem, working } = wizard;
  const [kind, setKind] = useState<ImportKind>(source?.kind ?? 'profiles');
  return (
    <Panel title="What does the file hold?">
      <div className={styles.stack}>
        <Radio.Group
          aria-label="What the file holds"
          disabled={Boolean(working)}
          options={IMPORT_KINDS.map((value) => ({ value, label: capitalise(value) }))}
          value={kind}
          onChange={({ target }) => setKind(target.value as ImportKind)}
        />
        <p className={styles.soft}>{HOLDS[kind]}</p>
        {working ? (
          <Working
            label={`Reading ${source?.file.name}`}
            action={<Button onClick={wizard.reset}>Cancel</Button>}
          />
        ) : (
          <label className={styles.drop}>
            <UploadOutlined aria-hidden />
            <strong>Choose a file, or drop it here</strong>
            <span className={styles.soft}>
              {formatsOf(kind)}. Nothing is stored until you have seen the preview.
            </span>
            <input
              type="file"
              accept={kind === 'photos' ? '.zip' : '.csv,.tsv,.txt,.xlsx,.vcf'}
              onChange={({ target }) => target.files?.[0] && wizard.open({ kind, file: target.files[0] })}
            />
          </label>
        )}
        {problem && (
          <Notice tone="danger">
            {source && `${source.file.name}: `}
            {problem.message}
            {problem.isEncoding && ' Save it as “CSV UTF-8”, or say how it is encoded.'}
          </Notice>
        )}
        {problem?.isEncoding && source && (
          <Select
            className={styles.choice}
            aria-label="Encoding"
            placeholder="Choose its encoding"
            options={ENCODINGS}
            onChange={(encoding: string) => wizard.open({ ...source, kind, encoding })}
          />
        )}
      </div>
    </Panel>
  );
}
