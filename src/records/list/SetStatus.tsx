import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import type { Selection } from '@/records/definition';
import { countOf } from '@/records/wording';
import { optionOf } from '@/ui/form/inputs';
import type { ListName } from '@/ui/navigation/links';
import { useBulk } from './useBulk';

/** Gives all the ticked rows one status. */
export function SetStatus(
  props: Selection & { collection: ListName; statuses: readonly string[] },
): ReactNode {
  const { collection, statuses, ids, onDone } = props;
  const sendBulk = useBulk();
  async function set(status: string): Promise<void> {
    const words = (rows: string): string => `Set ${rows} to ${status}`;
    if (await sendBulk({ collection, ids, set: { status } }, words(countOf(ids.length, collection)), words))
      onDone();
  }
  const items = statuses.map(optionOf).map(({ value, label }) => ({ key: value, label }));
  return (
    <Dropdown trigger={['click']} autoFocus menu={{ items, onClick: ({ key }) => void set(key) }}>
      <Button>Set status</Button>
    </Dropdown>
  );
}
