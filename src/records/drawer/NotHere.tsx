import type { ReactNode } from 'react';
import { Empty } from '@/ui/states/States';

export function NotHere(): ReactNode {
  return <Empty title="This record is not here">It may have been removed since the link was made.</Empty>;
}
