import { Button, Input, Select } from 'antd';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { LONGEST, type Scene, STARTING_KEYS, type StoredScene, type Ticker } from '@/domain/cockpit/scene';
import { fieldErrorsOf } from '@/domain/failure';
import type { Problems } from '@/domain/validation/rules';
import { conflictsOf, editOf, type Intent } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useAppSelector } from '@/store/hooks';
import { selectCurrency } from '@/store/selectors';
import { useDraft } from '@/store/useDraft';
import { Field } from '@/ui/form/Field';
import { Page } from '@/ui/layout/Page';
import { navigate } from '@/ui/navigation/navigate';
import { Notice } from '@/ui/states/Notice';
import styles from './Composer.module.css';
import { draftOf, readTarget, type SceneDraft, tilesOf } from './draft';
import { Preview } from './Preview';
import { TileList } from './TileList';

const TICKERS: { value: Ticker; label: string }[] = [
  { value: 'all', label: 'Everything' },
  { value: 'noPasses', label: 'Without passes' },
  { value: 'none', label: 'No ticker' },
];

interface Props {
  /** Its key is empty for a new scene. */
  scene: Scene;
  stored: StoredScene | undefined;
  /** Under which unsaved work is kept on this device. */
  draftKey: string;
}

export function Composer({ scene, stored, draftKey }: Props): ReactNode {
  const currency = useAppSelector(selectCurrency);
  const [untouched] = useState(() => draftOf(scene, currency, stored));
  const [draft = untouched, setDraft] = useDraft<SceneDraft>(draftKey);
  const [write, { error, isLoading }] = useWrite();
  const [wasTried, setTried] = useState(false);
  const set = (change: Partial<SceneDraft>): void => setDraft({ ...draft, ...change });
  const values = {
    name: draft.name,
    heading: draft.heading,
    ticker: draft.ticker,
    tiles: tilesOf(draft, currency),
  };
  const own: Problems = {
    ...(!draft.name.trim() && { name: 'Give it a name.' }),
    ...(draft.tiles.length === 0 && { tiles: 'Add at least one tile.' }),
    ...(draft.tiles.some((tile) => readTarget(tile, currency).problem) && {
      tiles: 'A target cannot be read.',
    }),
  };
  const problems = { ...(error && fieldErrorsOf(error)), ...(wasTried && own) };
  const isConflict = error !== undefined && Object.keys(conflictsOf(error)).length > 0;

  function leave(): void {
    setDraft(undefined);
    navigate('/scenes');
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setTried(true);
    if (Object.keys(own).length > 0) return;
    const replaces = STARTING_KEYS.find((key) => key === scene.key) ?? '';
    // After a conflict, the owner has been told that saving again replaces the other version.
    const intent: Intent = stored
      ? editOf('scenes', isConflict ? stored : (draft.original ?? stored), values)
      : { kind: 'create', collection: 'scenes', record: draft.id, values: { ...values, replaces } };
    if (await write(intent, { label: `Save the scene ${draft.name}`, done: `Saved ${draft.name}` })) leave();
  }

  const textField = (field: 'name' | 'heading', label: string, hint: string, placeholder = ''): ReactNode => (
    <Field label={label} hint={hint} problem={isConflict ? undefined : problems[field]}>
      {(wiring) => (
        <Input
          {...wiring}
          maxLength={LONGEST[field]}
          placeholder={placeholder}
          value={draft[field]}
          onChange={({ target }) => set({ [field]: target.value })}
        />
      )}
    </Field>
  );

  return (
    <Page
      title={scene.key ? scene.name : 'New scene'}
      description="Displays show the scene as soon as you save it."
      actions={
        <>
          <Button onClick={leave}>{draft === untouched ? 'Back' : 'Discard changes'}</Button>
          <Button type="primary" htmlType="submit" form="scene" loading={isLoading}>
            Save the scene
          </Button>
        </>
      }
    >
      {isConflict && (
        <Notice tone="warning">
          Someone else has changed this scene meanwhile. Save again to replace their version.
        </Notice>
      )}
      {!isConflict && problems.tiles && <Notice tone="danger">{problems.tiles}</Notice>}
      <div className={styles.composer}>
        <form id="scene" onSubmit={(event) => void save(event)}>
          <div className={styles.names}>
            {textField('name', 'Name', 'Only staff see it.')}
            <Field label="Ticker">
              {(wiring) => (
                <Select
                  {...wiring}
                  options={TICKERS}
                  value={draft.ticker}
                  onChange={(ticker) => set({ ticker })}
                />
              )}
            </Field>
            {textField('heading', 'Heading on the wall', 'Visitors can read it.', 'Cockpit')}
          </div>
          <TileList tiles={draft.tiles} currency={currency} onChange={(tiles) => set({ tiles })} />
        </form>
        <Preview scene={{ ...values, key: scene.key }} />
      </div>
    </Page>
  );
}
