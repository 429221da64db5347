import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { listOf } from '@/domain/text';
import { PROFILES_API } from '@/protocol/profiles';
import { useReply } from '@/store/endpoints';
import { formatCount } from '@/ui/numbers';

const BELONGINGS = [
  ['photos', 'photo', 'photos'],
  ['notes', 'note', 'notes'],
  ['swipes', 'swipe', 'swipes'],
  ['matches', 'match', 'matches'],
  ['suggestions', 'suggestion', 'suggestions'],
  ['customers', 'customer record with its ledger', 'customer records with their ledgers'],
] as const;

export function WhatGoes({ ids }: { ids: readonly Id[] }): ReactNode {
  const { data, isError } = useReply(PROFILES_API.belongings, { ids });
  const parts = BELONGINGS.flatMap(([kind, one, many]) => {
    if (!data) return many;
    return data[kind] > 0 ? formatCount(data[kind], one, many) : [];
  });
  return (
    <p aria-busy={!data && !isError}>
      {parts.length > 0
        ? `This also deletes ${data ? '' : 'all their '}${listOf(parts, 'and')}.`
        : 'There are no photos, notes, swipes or matches to lose.'}{' '}
      {data?.customers !== 0 &&
        'Sales and payments stay in your sums, without the person and the signed contract. What is unpaid is waived. '}
      It cannot be undone, and the log keeps what was there. To take someone out of the pool but keep their
      history, archive them instead.
    </p>
  );
}
