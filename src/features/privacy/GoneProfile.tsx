import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { is } from '@/domain/query';
import { NotHere } from '@/records/drawer/NotHere';
import { useHistory } from '@/store/history';
import { useRows } from '@/store/hooks';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { personLink } from '@/ui/navigation/links';
import { Empty, Loading } from '@/ui/states/States';
import { EraseButton } from './EraseButton';

/** What became of a profile that a link, or an open drawer, still names. */
export function GoneProfile({ id }: { id: Id }): ReactNode {
  const { rows: merges } = useRows({ collection: 'merges', where: [is('twin', id)] });
  const { events, loading } = useHistory({ person: id, types: ['profile.deleted'] });
  const survivor = merges?.[0]?.profile;
  const [deletion] = events;
  if (!merges || (loading && !deletion)) return <Loading />;
  if (deletion && !deletion.before)
    return <Empty title="This person was erased">Nothing about them is kept.</Empty>;
  if (survivor) {
    const action = <LinkButton href={personLink(survivor)}>Open it</LinkButton>;
    return <Empty title="Merged into another profile" action={action} />;
  }
  if (!deletion) return <NotHere />;
  return (
    <Empty title="This profile was deleted" action={<EraseButton profile={id} name="this person" />}>
      The log keeps what was there until an owner erases it.
    </Empty>
  );
}
