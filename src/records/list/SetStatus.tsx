import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { actionOf } from '@/protocol/endpoint';
import { LISTS_API } from '@/protocol/lists';
import type { Selection } from '@/records/definition';
import { useWrite } from '@/records/useWrite';
import { countOf } from '@/records/wording';
import { optionOf } from '@/ui/form/inputs';
import type { ListName } from '@/ui/navigation/links';

/** Gives all the ticked rows one status. */
export function SetStatus(
  props: Selection & { collection: ListName; statuses: readonly string[] },
): ReactNode {
  const { collection, statuses, ids, onDone } = props;
  const [submit] = useWrite();
  async function set(status: string): Promise<void> {
    const words = `${countOf(ids.length, collection)} to ${status}`;
    const intent = actionOf(LISTS_API.bulk, { collection, ids, set: { status } });
    if (await submit(intent, { label: `Set ${words}`, done: `Set ${words}` })) onDone();
  }
  const items = statuses.map(optionOf).map(({ value, label }) => ({ key: value, label }));
  return (
    <Dropdown trigger={['click']} autoFocus menu={{ items, onClick: ({ key }) => void set(key) }}>
      <Button>Set status</Button>
    </Dropdown>
  );
}
