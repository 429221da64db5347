import { Button, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { type Profile, PROFILE_STATUSES } from '@/domain/profile';
import { is } from '@/domain/query';
import { listOf } from '@/domain/text';
import type { Selection } from '@/features/library/definition';
import { SetStatus } from '@/features/library/list/SelectionBar';
import { useAnnouncedSubmit } from '@/features/library/useAnnouncedSubmit';
import { countOf } from '@/features/library/wording';
import { useMay, useWindow } from '@/store/hooks';
import { bulkIntent, useBelongingsQuery } from '@/store/requests/library';
import { Field } from '@/ui/form/Field';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink, recordLink } from '@/ui/navigation/links';
import { formatNumber } from '@/ui/numbers';
import { Word } from './inputs';

export function CustomerLink({ row }: { row: Profile }): ReactNode {
  const { ids } = useWindow({ collection: 'customers', where: [is('profile', row.id)] });
  const mayEdit = useMay(EDITORS);
  if (ids?.[0]) return <LinkButton href={recordLink('customers', ids[0])}>Customer record</LinkButton>;
  return (
    ids && mayEdit && <LinkButton href={listLink('customers', { new: row.id })}>Make a customer</LinkButton>
  );
}

export function ProfileBulkActions({ ids, onDone }: Selection): ReactNode {
  const [tag, setTag] = useState<string>();
  const submit = useAnnouncedSubmit();
  const word = tag?.trim() ?? '';
  const people = countOf(ids.length, 'profiles');
  async function send(change: { addTag: string } | { removeTag: string }, done: string): Promise<void> {
    const intent = bulkIntent({ collection: 'profiles', ids, ...change });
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

const BELONGINGS = [
  ['photos', 'photo', 'photos'],
  ['notes', 'note', 'notes'],
  ['swipes', 'swipe', 'swipes'],
  ['matches', 'match', 'matches'],
  ['suggestions', 'suggestion', 'suggestions'],
  ['customers', 'customer record with its ledger', 'customer records with their ledgers'],
] as const;

export function WhatGoes({ ids }: { ids: readonly Id[] }): ReactNode {
  const { data, isError } = useBelongingsQuery(ids);
  const parts = BELONGINGS.flatMap(([kind, one, many]) => {
    if (!data) return many;
    return data[kind] > 0 ? `${formatNumber(data[kind])} ${data[kind] === 1 ? one : many}` : [];
  });
  return (
    <p aria-busy={!data && !isError}>
      {parts.length > 0
        ? `This also deletes ${data ? '' : 'all their '}${listOf(parts, 'and')}.`
        : 'There are no photos, notes, swipes or matches to lose.'}{' '}
      It cannot be undone, and the log keeps what was there. To take someone out of the pool but keep their
      history, archive them instead.
    </p>
  );
}
