import { Modal } from 'antd';
import type { ReactNode } from 'react';
import type { Match } from '@/domain/match';
import { nameOf, type Profile } from '@/domain/profile';
import { isOneOf } from '@/domain/query';
import { listOf } from '@/domain/text';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useRecord, useRows } from '@/store/hooks';

/** Those of the two who are active. Pausing anyone else would lift a suspension or leave the archive. */
export function useUnpaused({ profileA, profileB, stage }: Match): Profile[] {
  const both = { collection: 'profiles', where: [isOneOf('id', [profileA, profileB])] } as const;
  return (
    useRows(stage === 'relationship' ? both : null).rows?.filter(({ status }) => status === 'active') ?? []
  );
}

export const pauseWords = (people: readonly Profile[]): string =>
  people.length > 1 ? 'Pause both' : `Pause ${people.map(nameOf).join()}`;

/** Offered when a match becomes a relationship. */
export function PauseBoth({ match, onDone }: { match: Match; onDone: () => void }): ReactNode {
  // The move may be undone while this is open.
  const people = useUnpaused(useRecord('matches', match.id) ?? match);
  const [submit] = useWrite();
  if (people.length === 0) return null;
  function pause(): void {
    for (const profile of people) {
      const name = nameOf(profile);
      void submit(editOf('profiles', profile, { status: 'paused' }), {
        label: `Pause ${name}`,
        done: `Paused ${name}`,
      });
    }
    onDone();
  }
  return (
    <Modal
      open
      title={`${pauseWords(people)}?`}
      okText={pauseWords(people)}
      cancelText="Not now"
      onOk={pause}
      onCancel={onDone}
    >
      A couple is left out of the ranking for as long as the relationship lasts. Pausing keeps{' '}
      <bdi>{listOf(people.map(nameOf), 'and')}</bdi> out after that too, until you make them active again. A
      contract runs on unless you put it on hold or complete it.
    </Modal>
  );
}
