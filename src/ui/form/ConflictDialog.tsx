import { Modal, Radio } from 'antd';
import { type ReactNode, useState } from 'react';
import styles from './ConflictDialog.module.css';

interface Conflict {
  field: string;
  label: string;
  mine: ReactNode;
  theirs: ReactNode;
}

interface Props {
  conflicts: readonly Conflict[];
  /** Gets the fields in which the other person's value is to stay. */
  onResolve: (yielded: string[]) => void;
  onCancel: () => void;
}

/** Nothing is chosen beforehand, so that a habitual Enter cannot overwrite a colleague's work. */
export function ConflictDialog({ conflicts, onResolve, onCancel }: Props): ReactNode {
  const [sides, setSides] = useState<Record<string, 'mine' | 'theirs'>>({});
  const fields = conflicts.map(({ field }) => field);
  return (
    <Modal
      open
      title="Someone else changed this meanwhile"
      okText="Save with these"
      cancelText="Back to the form"
      okButtonProps={{ disabled: fields.some((field) => !sides[field]) }}
      onOk={() => onResolve(fields.filter((field) => sides[field] === 'theirs'))}
      onCancel={onCancel}
    >
      <p className={styles.lead}>Choose what to keep. Your other changes are saved along with it.</p>
      {conflicts.map((conflict) => (
        <fieldset key={conflict.field} className={styles.conflict}>
          <legend>{conflict.label}</legend>
          {(['theirs', 'mine'] as const).map((side) => (
            <Radio
              key={side}
              name={conflict.field}
              checked={sides[conflict.field] === side}
              onChange={() => setSides({ ...sides, [conflict.field]: side })}
            >
              <small>{side === 'mine' ? 'Yours' : 'Theirs'}</small> {conflict[side] || <i>Nothing</i>}
            </Radio>
          ))}
        </fieldset>
      ))}
    </Modal>
  );
}
