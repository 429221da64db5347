// One live list of 30 swipes, built the way refine's manual builds one.
import { List, useTable } from '@refinedev/antd';
import { Refine } from '@refinedev/core';
import { Table } from 'antd';
import PocketBase from 'pocketbase';
import { createRoot } from 'react-dom/client';
import { dataProvider, liveProvider } from 'refine-pocketbase';

const client = new PocketBase('/');

function Swipes() {
  const { tableProps } = useTable({
    resource: 'swipes',
    pagination: { pageSize: 30 },
    sorters: { initial: [{ field: 'at', order: 'desc' }] },
    meta: { expand: ['swiper', 'target'] },
  });
  return (
    <List resource="swipes">
      <Table {...tableProps} rowKey="id">
        <Table.Column title="Who" dataIndex={['expand', 'swiper', 'name']} />
        <Table.Column title="Decision" dataIndex="decision" />
        <Table.Column title="About" dataIndex={['expand', 'target', 'name']} />
        <Table.Column title="Reason" dataIndex="reason" />
        <Table.Column title="When" dataIndex="at" />
      </Table>
    </List>
  );
}

createRoot(document.getElementById('root')!).render(
  <Refine
    dataProvider={dataProvider(client)}
    liveProvider={liveProvider(client)}
    resources={[{ name: 'swipes' }]}
    options={{ liveMode: 'auto', disableTelemetry: true }}
  >
    <Swipes />
  </Refine>,
);
