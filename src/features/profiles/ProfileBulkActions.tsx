import { Button, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { PROFILE_STATUSES } from '@/domain/profile';
import { actionOf } from '@/protocol/endpoint';
import { LISTS_API } from '@/protocol/lists';
import type { Selection } from '@/records/definition';
import { SetStatus } from '@/records/list/SetStatus';
import { Word } from '@/records/people/inputs';
import { useWrite } from '@/records/useWrite';
import { countOf } from '@/records/wording';
import { Field } from '@/ui/form/Field';

export function ProfileBulkActions({ ids, onDone }: Selection): ReactNode {
  const [tag, setTag] = useState<string>();
  const [submit] = useWrite();
  const word = tag?.trim() ?? '';
  const people = countOf(ids.length, 'profiles');
  async function send(change: { addTag: string } | { removeTag: string }, done: string): Promise<void> {
    const intent = actionOf(LISTS_API.bulk, { collection: 'profiles', ids, ...change });
    if (await submit(intent, { label: `Change the tags of ${people}`, done })) onDone();
  }
  const footer = (
    <>
      <Button
        disabled={!word}
        onClick={() => void send({ removeTag: word }, `Removed the tag from ${people}`)}
      >
        Remove tag
      </Button>
      <Button type="primary" disabled={!word} onClick={() => void send({ addTag: word }, `Tagged ${people}`)}>
        Add tag
      </Button>
    </>
  );
  return (
    <>
      <SetStatus collection="profiles" statuses={PROFILE_STATUSES} ids={ids} onDone={onDone} />
      <Button onClick={() => setTag('')}>Tags</Button>
      {tag !== undefined && (
        <Modal open title={`Tags of ${people}`} footer={footer} onCancel={() => setTag(undefined)}>
          <Field label="Tag">
            {(wiring) => <Word {...wiring} field="tags" value={tag} onChange={setTag} />}
          </Field>
        </Modal>
      )}
    </>
  );
}
