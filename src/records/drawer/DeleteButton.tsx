import { Button, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { COLLECTIONS } from '@/domain/collections';
import type { ListDefinition, Selection } from '@/records/definition';
import { useBulk } from '@/records/list/useBulk';
import { useWrite } from '@/records/useWrite';
import { countOf } from '@/records/wording';
import { useMay } from '@/store/hooks';
import type { ListName } from '@/ui/navigation/links';

/** Asks first, and says exactly what goes. */
export function DeleteButton<Name extends ListName>(
  props: Selection & { list: ListDefinition<Name> },
): ReactNode {
  const {
    list: { collection, removal },
    ids,
    onDone,
  } = props;
  const [step, setStep] = useState<'idle' | 'asking' | 'deleting'>('idle');
  const [submit] = useWrite();
  const sendBulk = useBulk();
  if (!useMay(removal.roles)) return null;

  const what = countOf(ids.length, collection);
  async function remove(): Promise<void> {
    setStep('deleting');
    const label = `Delete ${what}`;
    const accepted = await (ids.length > 1
      ? sendBulk({ collection, ids, delete: true }, label, (rows) => `Deleted ${rows}`)
      : submit({ kind: 'delete', collection, record: ids[0] ?? '' }, { label, done: `Deleted ${what}` }));
    setStep('idle');
    if (accepted) onDone();
  }
  return (
    <>
      <Button danger onClick={() => setStep('asking')}>
        Delete
      </Button>
      {step !== 'idle' && (
        <Modal
          open
          title={ids.length === 1 ? `Delete this ${COLLECTIONS[collection].noun}?` : `Delete ${what}?`}
          okText={`Delete ${what}`}
          okButtonProps={{ danger: true }}
          confirmLoading={step === 'deleting'}
          onOk={() => void remove()}
          onCancel={() => setStep('idle')}
        >
          <removal.Consequences ids={ids} />
        </Modal>
      )}
    </>
  );
}
