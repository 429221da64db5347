import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { type CollectionSchema, NEEDED_COLLECTIONS, RULES } from '@/domain/schema';
import { useAdminQuery } from '@/store/requests/portHooks';
import { downloadFile } from '@/ui/download';
import { Facts } from '@/ui/layout/Facts';
import { formatCount } from '@/ui/numbers';
import { Dialog } from '@/ui/request/Dialog';
import { Inline, Item, Items, Section } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Tag } from '@/ui/tags/Tag';
import { ImportCollections } from './ImportCollections';

function Detail({ collection, onClose }: { collection: CollectionSchema; onClose: () => void }): ReactNode {
  const { name, fields = [], indexes = [] } = collection;
  const whoMay = (rule: unknown): string => (rule === null ? 'Admins only' : String(rule) || 'Anyone');
  return (
    <Dialog title={name} onClose={onClose}>
      <Facts
        facts={[
          ...fields.map((field) => ({ label: field.name, value: field.type })),
          ...RULES.filter((rule) => rule in collection).map((rule) => ({
            label: rule,
            value: whoMay(collection[rule]),
          })),
          ...indexes.map((value) => ({ label: 'Index', value })),
        ]}
      />
    </Dialog>
  );
}

const exportAll = (collections: CollectionSchema[]): void =>
  downloadFile(
    new Blob([JSON.stringify(collections, null, 2)], { type: 'application/json' }),
    'matchdeck-collections.json',
  );

export function Collections(): ReactNode {
  const [shown, show] = useState<CollectionSchema>();
  return (
    <Loaded query={useAdminQuery('collections')}>
      {(collections) => (
        <>
          <ImportCollections current={collections} />
          <Section
            title="Collections"
            about="The shape of the data. An export holds no records and no secrets."
          >
            <Inline>
              <Button onClick={() => exportAll(collections)}>Export</Button>
            </Inline>
            <Items>
              {collections.map((collection) => (
                <Item
                  key={collection.name}
                  title={
                    <>
                      {collection.name}
                      {NEEDED_COLLECTIONS.includes(collection.name) && <Tag tone="accent">Matchdeck</Tag>}
                      {collection.system && <Tag>PocketBase</Tag>}
                    </>
                  }
                  note={formatCount(collection.fields?.length ?? 0, 'field')}
                >
                  <Button type="text" aria-label={`View ${collection.name}`} onClick={() => show(collection)}>
                    View
                  </Button>
                </Item>
              ))}
            </Items>
          </Section>
          {shown && <Detail collection={shown} onClose={() => show(undefined)} />}
        </>
      )}
    </Loaded>
  );
}
