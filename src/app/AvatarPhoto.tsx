import type { ReactNode } from 'react';
import type { Id } from '@/domain/ids';
import { useFileUrl } from '@/store/useFileUrl';
import { useElapsed } from './useElapsed';

/** A row that a busy feed has pushed off the screen by then fetches nothing. */
const DELAY_MS = 400;

export function AvatarPhoto({ id, name }: { id: Id; name: string }): ReactNode {
  const isDue = useElapsed(DELAY_MS);
  const url = useFileUrl(isDue ? { collection: 'profiles', record: id, name, thumb: '96x96' } : null);
  return url && <img src={url} alt="" />;
}
