import { Button, Checkbox, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import { type Column, openQuestions } from '@/domain/imports/columns';
import { CUSTOM, FIELDS, LEFT_OUT, targetsOf } from '@/domain/imports/fields';
import { type Format, QUESTIONS } from '@/domain/imports/formats';
import { listOf } from '@/domain/text';
import { Panel } from '@/ui/layout/Panel';
import { formatNumber } from '@/ui/numbers';
import { Notice } from '@/ui/states/Notice';
import styles from './Import.module.css';
import { type Layout, type Source, unitOf } from './messages';
import type { Wizard } from './useWizard';
import { Working } from './Working';

const OTHER_TARGETS: Record<string, string> = { [CUSTOM]: 'Custom field', [LEFT_OUT]: 'Leave out' };

const FORMATS: Partial<Record<Format, string>> = {
  dmy: 'Day first',
  mdy: 'Month first',
  metric: 'Metric',
  inches: 'Inches',
  feet: 'Decimal feet',
  'feet.inches': 'Feet.inches',
  km: 'Kilometres',
  miles: 'Miles',
  man: 'A man',
  woman: 'A woman',
};

function Question({ column, wizard }: { column: Column; wizard: Wizard }): ReactNode {
  if (!column.question) return null;
  const { asks, answers } = QUESTIONS[column.question.topic];
  return (
    <fieldset className={styles.question} data-tone={column.format ? 'neutral' : 'warning'}>
      <legend>
        {column.title} has “{column.question.example}”. {asks}
      </legend>
      <Radio.Group
        options={answers.map((value) => ({ value, label: FORMATS[value] }))}
        value={wizard.choices.formats?.[column.title]}
        onChange={({ target }) => wizard.choose({ formats: { [column.title]: target.value as Format } })}
      />
    </fieldset>
  );
}

export function ColumnsStep({
  wizard,
  source,
  layout,
}: {
  wizard: Wizard;
  source: Source;
  layout: Layout;
}): ReactNode {
  const { columns, missing, sheets } = layout;
  const isPhotos = source.kind === 'photos';
  const options = targetsOf(source.kind).map((value) => ({
    value,
    label: FIELDS[source.kind][value]?.label ?? OTHER_TARGETS[value],
  }));
  const isReady = !missing && openQuestions(columns).length === 0 && !wizard.working;
  const footer =
    wizard.working === 'preview' ? (
      <Working
        label="Comparing with what is stored"
        progress={wizard.progress}
        action={<Button onClick={wizard.stop}>Cancel</Button>}
      />
    ) : (
      <div className={styles.actions}>
        <span>{!isPhotos && 'Corrections are remembered for files with the same columns.'}</span>
        <Button onClick={wizard.reset}>Choose another file</Button>
        <Button type="primary" disabled={!isReady} onClick={() => wizard.start('preview')}>
          Preview
        </Button>
      </div>
    );
  const sheetChoice = sheets.length > 1 && (
    <Select
      aria-label="Sheet"
      popupMatchSelectWidth={false}
      value={source.sheet ?? ''}
      options={[
        { value: '', label: source.sheet ? 'All that fit best' : listOf(layout.sheetsRead, 'and') },
        ...sheets.map((value) => ({ value, label: `Only ${value}` })),
      ]}
      onChange={(sheet) => wizard.open({ ...source, sheet: sheet || undefined })}
    />
  );
  return (
    <Panel
      title={`${source.file.name}: ${formatNumber(layout.rows)} ${unitOf(source.kind, layout.rows)}`}
      aside={sheetChoice}
      footer={footer}
    >
      <div className={styles.stack} inert={wizard.working === 'preview'}>
        {wizard.problem && <Notice tone="danger">{wizard.problem.message}</Notice>}
        {missing && <Notice tone="warning">Choose {missing}.</Notice>}
        {columns.map((column) => (
          <Question key={column.index} column={column} wizard={wizard} />
        ))}
        {isPhotos && (
          <p className={styles.soft}>
            Each photo goes to the person whom its name or its folder names. The preview shows those that fit
            nobody.
          </p>
        )}
        <ul className={styles.columns} aria-label="Columns" hidden={isPhotos}>
          {columns.map(({ index, title, target, format, examples }) => (
            <li key={index} data-unused={target === LEFT_OUT || undefined}>
              <strong>{title}</strong>
              <span className={styles.soft}>
                {examples.join(' · ') || 'Empty'}
                {(format === 'dmy' || format === 'mdy' || format === 'inches' || format === 'miles') &&
                  ` (${FORMATS[format]?.toLowerCase()})`}
              </span>
              <Select
                aria-label={`What ${title} holds`}
                showSearch={{ optionFilterProp: 'label' }}
                options={options}
                value={target}
                onChange={(chosen) => wizard.choose({ targets: { [title]: chosen } })}
              />
            </li>
          ))}
        </ul>
        {layout.mayHoldErased && (
          <Checkbox
            checked={wizard.choices.includeErased}
            onChange={({ target }) => wizard.choose({ includeErased: target.checked })}
          >
            Include erased people: those in this file have agreed anew
          </Checkbox>
        )}
      </div>
    </Panel>
  );
}
