import { type ReactNode, useEffect, useState } from 'react';
import type { Id } from '@/domain/ids';
import { useFileUrl } from '@/store/useFileUrl';

/** A row that a busy feed has pushed off the screen by then fetches nothing. */
const SETTLE_MS = 400;

export function AvatarPhoto({ id, name }: { id: Id; name: string }): ReactNode {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  const url = useFileUrl(settled ? { collection: 'profiles', record: id, name, thumb: '96x96' } : null);
  return url && <img src={url} alt="" />;
}
