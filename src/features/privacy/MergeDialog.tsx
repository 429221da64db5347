import { Button, Modal, Radio } from 'antd';
import { type ReactNode, useState } from 'react';
import { consentTo } from '@/domain/consent';
import type { Id } from '@/domain/ids';
import { type Choice, choicesBetween } from '@/domain/privacy/mergedProfile';
import type { MergeRequest } from '@/domain/privacy/requests';
import { CONSENT_PURPOSES, nameOf, type Preference, type Profile } from '@/domain/profile';
import { capitalise, listOf } from '@/domain/text';
import { actionOf } from '@/protocol/endpoint';
import { PRIVACY_API } from '@/protocol/privacy';
import { criterionLabel, preferenceText, WEIGHT_WORDS } from '@/records/people/wording';
import { useWrite } from '@/records/useWrite';
import { useRecord } from '@/store/hooks';
import { FieldValue } from '@/ui/events/FieldValue';
import { fieldWords } from '@/ui/events/fieldWords';
import { Notice } from '@/ui/states/Notice';
import { Loading } from '@/ui/states/States';
import { useUnits } from '@/ui/units';
import styles from './Privacy.module.css';
import { Twin } from './Twin';

function labelOf({ key, ours }: Choice): string {
  if (key.startsWith('custom.')) return key.slice('custom.'.length);
  if (key.startsWith('preferences.')) return `Looking for: ${criterionLabel((ours as Preference).criterion)}`;
  return capitalise(fieldWords(key));
}

function Value({ field, value }: { field: string; value: unknown }): ReactNode {
  const units = useUnits();
  if (!field.startsWith('preferences.')) return <FieldValue field={field} value={value} />;
  const preference = value as Preference;
  return `${preferenceText(preference, units)} (${WEIGHT_WORDS[preference.weight].toLowerCase()})`;
}

function Cautions({ twins }: { twins: Profile[] }): ReactNode {
  const withdrawn = CONSENT_PURPOSES.filter((purpose) =>
    twins.some((one) => consentTo(one, purpose) === false),
  );
  return (
    <>
      {withdrawn.length > 0 && (
        <Notice tone="warning">
          Consent to {listOf(withdrawn, 'and')} was withdrawn, and stays withdrawn.
        </Notice>
      )}
      {twins.some(({ status }) => status === 'suspended') && (
        <Notice tone="warning">One of them is suspended, so the merged profile will be.</Notice>
      )}
    </>
  );
}

interface Props {
  /** The one that stays. */
  a: Id;
  b: Id;
  onClose: (merged: boolean) => void;
}

export function MergeDialog({ a, b, onClose }: Props): ReactNode {
  const [survivor, twin] = [useRecord('profiles', a), useRecord('profiles', b)];
  const [take, setTake] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);
  const [submit] = useWrite();
  const choices = survivor && twin ? choicesBetween(survivor, twin) : [];

  async function merge(name: string): Promise<void> {
    setBusy(true);
    const values: MergeRequest = { survivor: a, twin: b, take };
    const intent = actionOf(PRIVACY_API.merge, { ...values });
    const accepted = await submit(intent, {
      label: `Merge the profiles of ${name}`,
      done: 'Merged into one profile',
    });
    setBusy(false);
    if (accepted) onClose(true);
  }

  function content(): ReactNode {
    if (!busy && (survivor === null || twin === null))
      return <Notice tone="info">One of the two was merged or removed meanwhile.</Notice>;
    if (!survivor || !twin) return <Loading rows={4} />;
    return (
      <div className={styles.merge}>
        <div className={styles.sides}>
          <Twin id={a} />
          <Twin id={b} />
        </div>
        <h3>
          {choices.length > 0 ? 'They disagree here. Choose what is right.' : 'They disagree on nothing.'}
        </h3>
        {choices.map((choice) => (
          <fieldset key={choice.key}>
            <legend>{labelOf(choice)}</legend>
            <Radio.Group
              className={styles.sides}
              name={choice.key}
              value={take.includes(choice.key)}
              onChange={({ target }) =>
                setTake([...take.filter((key) => key !== choice.key), ...(target.value ? [choice.key] : [])])
              }
              options={[choice.ours, choice.theirs].map((value, side) => ({
                value: side === 1,
                label: <Value field={choice.key} value={value} />,
              }))}
            />
          </fieldset>
        ))}
        <Cautions twins={[survivor, twin]} />
        <p>
          What only one of them knows is kept, as are the notes, photos, tags, answers, matches and credits of
          both. A value that you do not choose stays in the history. A merge cannot be undone.
        </p>
      </div>
    );
  }

  const footer = (
    <>
      <Button onClick={() => onClose(false)}>Cancel</Button>
      <Button
        type="primary"
        loading={busy}
        disabled={!survivor || !twin}
        onClick={() => survivor && void merge(nameOf(survivor))}
      >
        Merge into one
      </Button>
    </>
  );
  return (
    <Modal open width={720} title="Merge two profiles" footer={footer} onCancel={() => onClose(false)}>
      {content()}
    </Modal>
  );
}
