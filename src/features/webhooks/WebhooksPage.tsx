import ApiOutlined from '@ant-design/icons/ApiOutlined';
import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { capitalise } from '@/domain/text';
import type { Webhook } from '@/domain/webhooks/webhook';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useRows } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { AskFirst } from '@/ui/request/AskFirst';
import { Item, Items, Section } from '@/ui/request/Layouts';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import type { Tone } from '@/ui/theme/palette';
import { Deliveries } from './Deliveries';
import { WebhookForm } from './WebhookForm';

const TONES: Record<Webhook['status'], Tone> = {
  active: 'good',
  paused: 'neutral',
  held: 'warning',
  disabled: 'danger',
};

const HELD = 'A backup was restored. Resuming may repeat calls that were made since.';

function WebhookRow({ webhook }: { webhook: Webhook }): ReactNode {
  const { id, url, types, withValues, status, cause } = webhook;
  const [write] = useWrite();
  const [dialog, setDialog] = useState<'edit' | 'deliveries'>();
  const close = (): void => setDialog(undefined);
  const isActive = status === 'active';
  const toggle = (): void =>
    void write(editOf('webhooks', webhook, { status: isActive ? 'paused' : 'active' }), {
      label: `${isActive ? 'Pause' : 'Resume'} a webhook`,
      done: isActive ? 'Paused. Its events wait.' : 'Resumed',
    });
  const remove = (): Promise<boolean> =>
    write(
      { kind: 'delete', collection: 'webhooks', record: id },
      { label: 'Remove a webhook', done: 'Removed' },
    );
  return (
    <Item
      title={
        <>
          {url} <Tag tone={TONES[status]}>{capitalise(status)}</Tag>
        </>
      }
      note={[status === 'held' ? HELD : cause, types.join(', '), withValues ? 'with values' : 'ids only']
        .filter(Boolean)
        .join(' · ')}
    >
      <Button onClick={() => setDialog('deliveries')}>Deliveries</Button>
      <Button onClick={toggle}>{isActive ? 'Pause' : 'Resume'}</Button>
      <Button onClick={() => setDialog('edit')}>Edit</Button>
      <AskFirst
        question="Remove this webhook?"
        consequence="Its secret and its deliveries go with it."
        action="Remove"
        onConfirm={remove}
      >
        <Button type="text">Remove</Button>
      </AskFirst>
      {dialog === 'edit' && <WebhookForm webhook={webhook} onClose={close} />}
      {dialog === 'deliveries' && <Deliveries webhook={webhook} onClose={close} />}
    </Item>
  );
}

export default function WebhooksPage(): ReactNode {
  const { rows, failure } = useRows({ collection: 'webhooks', sort: ['created'] });
  const [isAdding, setAdding] = useState(false);
  return (
    <Page
      title="Webhooks"
      description="Tell another system what happens here, as it happens."
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setAdding(true)}>
          New webhook
        </Button>
      }
    >
      <Section
        title="Addresses"
        about="Each gets the events that you choose, signed and in order. A call that fails is repeated for three days."
      >
        {!rows && <Awaited what="The webhooks" failure={failure} rows={2} />}
        {rows?.length === 0 && (
          <Empty title="No webhooks yet" icon={<ApiOutlined />}>
            Add one to tell your accounting of a sale, or your team’s chat of a match.
          </Empty>
        )}
        <Items>
          {rows?.map((webhook) => (
            <WebhookRow key={webhook.id} webhook={webhook} />
          ))}
        </Items>
      </Section>
      {isAdding && <WebhookForm onClose={() => setAdding(false)} />}
    </Page>
  );
}
