import { Button, Modal } from 'antd';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { OWNERS } from '@/domain/account';
import type { CustomField } from '@/domain/customField';
import { newId } from '@/domain/ids';
import { changesBetween } from '@/domain/values';
import styles from '@/records/people/Profile.module.css';
import { RemoveButton } from '@/records/people/RemoveButton';
import { useCustomFields } from '@/records/people/useVocabulary';
import { useWrite } from '@/records/useWrite';
import { useMay } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Field, FieldGrid } from '@/ui/form/Field';
import { TextInput, WordsInput } from '@/ui/form/inputs';

const collection = 'customFields';

function Definition({ field }: { field: CustomField }): ReactNode {
  const { id: record, name, options } = field;
  const [submit] = useWrite();
  const offer = (offered: string[]): void =>
    void submit(
      { kind: 'update', collection, record, ...changesBetween(field, { options: offered }) },
      { label: `Change the choices of ${name}`, done: 'Choices saved' },
    );
  const remove = (): void =>
    void submit(
      { kind: 'delete', collection, record },
      {
        label: `Remove the field ${name}`,
        done: 'Field removed. Answers already given stay.',
        undo: { kind: 'create', collection, record, values: { name, options } },
      },
    );
  return (
    <li>
      <span>{name}</span>
      <span className={styles.choices}>
        <WordsInput
          aria-label={`Choices of ${name}`}
          placeholder="Free text"
          value={options}
          onChange={offer}
        />
      </span>
      <RemoveButton label={`Remove ${name}`} onClick={remove} />
    </li>
  );
}

function Definitions(): ReactNode {
  const [values = { name: '', options: [] }, setValues] = useDraft<Pick<CustomField, 'name' | 'options'>>(
    `${collection}/new`,
  );
  const [submit] = useWrite();
  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const words = { label: `Add the field ${values.name}`, done: 'Field added' };
    if (await submit({ kind: 'create', collection, record: newId(), values }, words)) setValues(undefined);
  }
  return (
    <div className={styles.stack}>
      <small>Your own questions. Each is in the profile form, the columns, the filters and the search.</small>
      <ul className={styles.lines}>
        {useCustomFields()?.map((field) => (
          <Definition key={field.id} field={field} />
        ))}
      </ul>
      <form onSubmit={(event) => void add(event)}>
        <FieldGrid>
          <Field label="New field">
            {(wiring) => (
              <TextInput
                {...wiring}
                value={values.name}
                onChange={(name) => setValues({ ...values, name })}
              />
            )}
          </Field>
          <Field label="Choices" hint="Leave empty for free text">
            {(wiring) => (
              <WordsInput
                {...wiring}
                value={values.options}
                onChange={(options) => setValues({ ...values, options })}
              />
            )}
          </Field>
        </FieldGrid>
        <Button type="primary" htmlType="submit" disabled={!values.name.trim()}>
          Add field
        </Button>
      </form>
    </div>
  );
}

export function CustomFieldsButton(): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useMay(OWNERS)) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>Custom fields</Button>
      <Modal open={open} title="Custom fields" footer={null} destroyOnHidden onCancel={() => setOpen(false)}>
        <Definitions />
      </Modal>
    </>
  );
}
