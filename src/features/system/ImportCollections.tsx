import { Button, Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { type CollectionSchema, objections } from '@/domain/schema';
import { afterImport, differences } from '@/domain/schemaImport';
import { capitalise } from '@/domain/text';
import { useAdminMutation } from '@/store/requests/portHooks';
import { FileButton } from '@/ui/request/FileButton';
import { Hint, Inline, Item, Items, Section } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import { Notice } from '@/ui/states/Notice';
import { Tag } from '@/ui/tags/Tag';

const LARGEST_BYTES = 5_000_000;
const TONES = { added: 'good', changed: 'warning', deleted: 'danger' } as const;

const named = { id: v.optional(v.string()), name: v.string() };
const EXPORT = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.looseObject({
      ...named,
      fields: v.optional(v.array(v.looseObject({ ...named, type: v.string() }))),
      indexes: v.optional(v.array(v.string())),
    }),
  ),
  v.nonEmpty(),
);

interface Chosen {
  name: string;
  /** Undefined when the file is not an export. */
  collections?: CollectionSchema[];
}

async function readExport(file: File): Promise<Chosen> {
  const result = v.safeParse(EXPORT, file.size <= LARGEST_BYTES && (await file.text()));
  return { name: file.name, collections: result.success ? result.output : undefined };
}

export function ImportCollections({ current }: { current: CollectionSchema[] }): ReactNode {
  const [send, request] = useAdminMutation('importCollections');
  const [chosen, choose] = useState<Chosen>();
  const [deleteMissing, setDeleteMissing] = useState(false);

  function preview(collections: CollectionSchema[]): ReactNode {
    const after = afterImport(current, collections, deleteMissing);
    const [changes, reasons] = [differences(current, after), objections(current, after)];
    const apply = async (): Promise<unknown> =>
      (await send({ collections, deleteMissing })).error ?? choose(undefined);
    return (
      <>
        <Checkbox checked={deleteMissing} onChange={({ target }) => setDeleteMissing(target.checked)}>
          Delete the collections and fields that the file lacks
        </Checkbox>
        {changes.length === 0 && <Hint>The file would change nothing.</Hint>}
        <Items>
          {changes.map(({ collection, change, details }) => (
            <Item key={collection} title={collection} note={details.join(' · ')}>
              <Tag tone={TONES[change]}>{capitalise(change)}</Tag>
            </Item>
          ))}
        </Items>
        {reasons.length > 0 && <Notice tone="danger">{reasons.join(' ')}</Notice>}
        <Inline>
          <Button
            type="primary"
            disabled={changes.length === 0 || reasons.length > 0}
            loading={request.isLoading}
            onClick={() => void apply()}
          >
            Import
          </Button>
        </Inline>
      </>
    );
  }

  function open(file: File): void {
    request.reset();
    void readExport(file).then(choose);
  }

  return (
    <Section
      title="Import"
      about="You can add collections and fields. Matchdeck’s own fields and access rules stay as they are."
    >
      <Inline>
        <FileButton label="Choose a file" accept=".json" onFile={open} />
        <Hint>{chosen?.name}</Hint>
      </Inline>
      {chosen && !chosen.collections && (
        <Notice tone="danger">That is not an export of collections: a JSON list of at most 5 MB.</Notice>
      )}
      {chosen?.collections && preview(chosen.collections)}
      <Outcome request={request} done="Imported." />
    </Section>
  );
}
