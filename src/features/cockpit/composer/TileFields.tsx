import { Input, Segmented, Select } from 'antd';
import type { ReactNode } from 'react';
import { isOneDay, PERIOD_NAMES } from '@/domain/cockpit/periods';
import { LONGEST } from '@/domain/cockpit/scene';
import { type FigureTile, hasHours, isFigureTile, type Tile } from '@/domain/cockpit/tile';
import { FIGURES, isMoney } from '@/domain/figures/catalogue';
import type { Currency } from '@/domain/money/currencies';
import { capitalise } from '@/domain/text';
import { titleOf } from '@/features/cockpit/tiles/words';
import { Field } from '@/ui/form/Field';
import { FigureSelect, PeriodSelect } from '@/ui/form/FigureSelect';
import styles from './Composer.module.css';
import { type DraftTile, fitted, formsOf, hasTargetField, readTarget } from './draft';

interface Props {
  draft: DraftTile;
  currency: Currency;
  /** False while the scene has all the large tiles that it can hold, and this is not one of them. */
  mayBeLarge: boolean;
  onChange: (draft: DraftTile) => void;
}

function FigureFields({
  tile,
  draft,
  currency,
  mayBeLarge,
  onChange,
}: Props & { tile: FigureTile }): ReactNode {
  const { counts, time, splits } = FIGURES[tile.figure];
  // A target for one figure means nothing for another.
  const set = (change: Partial<FigureTile>): void =>
    onChange({ ...draft, tile: fitted({ ...tile, ...change }), typed: change.figure ? '' : draft.typed });
  const forms = (['number', 'chart', 'split'] as const).map((value) => ({
    value,
    label: capitalise(value),
    disabled: !formsOf(tile.figure).includes(value) || (value !== 'number' && !mayBeLarge),
  }));
  const periods = PERIOD_NAMES.filter(
    (name) => tile.form !== 'chart' || !isOneDay(name) || hasHours(tile.figure),
  );
  return (
    <>
      <Field wide label="Figure" hint={counts}>
        {(wiring) => <FigureSelect {...wiring} value={tile.figure} onChange={(figure) => set({ figure })} />}
      </Field>
      <Segmented
        block
        aria-label="Form"
        options={forms}
        value={tile.form}
        onChange={(form) => set({ form })}
      />
      {time === 'period' && (
        <Field label="Period">
          {(wiring) => (
            <PeriodSelect
              {...wiring}
              names={periods}
              value={tile.period}
              onChange={(period) => set({ period })}
            />
          )}
        </Field>
      )}
      {tile.by && (
        <Field label="Split by">
          {(wiring) => (
            <Select
              {...wiring}
              options={splits.map((value) => ({ value, label: capitalise(value) }))}
              value={tile.by}
              onChange={(by) => set({ by })}
            />
          )}
        </Field>
      )}
      {hasTargetField(tile) && (
        <Field label="Monthly target" problem={readTarget(draft, currency).problem}>
          {(wiring) => (
            <Input
              {...wiring}
              inputMode={isMoney(tile.figure) ? 'decimal' : 'numeric'}
              placeholder="None"
              suffix={(isMoney(tile.figure) && currency) || ' '}
              value={draft.typed}
              onChange={({ target }) => onChange({ ...draft, typed: target.value })}
            />
          )}
        </Field>
      )}
    </>
  );
}

export function TileFields(props: Props): ReactNode {
  const { draft, onChange } = props;
  const { tile } = draft;
  const set = (change: Pick<Tile, 'title' | 'period'>): void =>
    onChange({ ...draft, tile: { ...tile, ...change } as Tile });
  return (
    <div className={styles.fields}>
      {isFigureTile(tile) && <FigureFields {...props} tile={tile} />}
      {tile.form === 'activity' && (
        <Field label="Period">
          {(wiring) => (
            <PeriodSelect {...wiring} value={tile.period ?? 'today'} onChange={(period) => set({ period })} />
          )}
        </Field>
      )}
      <Field wide label="Title on the wall" hint="Visitors can read it.">
        {(wiring) => (
          <Input
            {...wiring}
            maxLength={LONGEST.title}
            placeholder={titleOf({ ...tile, title: '' })}
            value={tile.title ?? ''}
            onChange={({ target }) => set({ title: target.value })}
          />
        )}
      </Field>
    </div>
  );
}
