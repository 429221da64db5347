import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { useLocation } from 'wouter';
import { STAFF } from '@/domain/account';
import { useMay } from '@/store/hooks';
import styles from './Layouts.module.css';

// Without the timeline's code the page still works. If the page's own is missing too, the router reloads.
const ReplayBar = lazy<ComponentType>(() =>
  import('@/features/feed/replay/ReplayBar').catch(() => ({ default: () => null })),
);

const REPLAYED_PAGES = ['/cockpit', '/livefeed'];

/** One timeline for both pages, so that a replay goes on between them and ends on leaving them. */
export function ReplaySlot(): ReactNode {
  const [path] = useLocation();
  const isStaff = useMay(STAFF);
  if (!isStaff || !REPLAYED_PAGES.includes(path)) return null;
  return (
    <Suspense fallback={<div className={styles.replayRoom} />}>
      <ReplayBar />
    </Suspense>
  );
}
