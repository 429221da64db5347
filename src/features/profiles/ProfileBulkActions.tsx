import { Button, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { PROFILE_STATUSES } from '@/domain/profile';
import type { Selection } from '@/records/definition';
import { SetStatus } from '@/records/list/SetStatus';
import { useBulk } from '@/records/list/useBulk';
import { Word } from '@/records/people/inputs';
import { countOf } from '@/records/wording';
import { Field } from '@/ui/form/Field';
import { ShortlistButton } from './Shortlist';

export function ProfileBulkActions({ ids, onDone }: Selection): ReactNode {
  const [tag, setTag] = useState<string>();
  const sendBulk = useBulk();
  const word = tag?.trim() ?? '';
  const people = countOf(ids.length, 'profiles');
  async function send(change: { addTag: string } | { removeTag: string }, done: string): Promise<void> {
    const label = `Change the tags of ${people}`;
    if (await sendBulk({ collection: 'profiles', ids, ...change }, label, (rows) => `${done} ${rows}`))
      onDone();
  }
  const footer = (
    <>
      <Button disabled={!word} onClick={() => void send({ removeTag: word }, 'Removed the tag from')}>
        Remove tag
      </Button>
      <Button type="primary" disabled={!word} onClick={() => void send({ addTag: word }, 'Tagged')}>
        Add tag
      </Button>
    </>
  );
  return (
    <>
      <ShortlistButton ids={ids} onDone={onDone} />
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
