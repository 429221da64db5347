import { lazy, type ReactNode, Suspense } from 'react';
import { Cockpit } from '@/features/cockpit/CockpitPage';
import { useCockpit } from '@/features/cockpit/useCockpit';

const RoomScreen = lazy(() => import('@/features/evenings/RoomScreen'));

/** During an evening a display shows the room alone: guests could tell whose like the cockpit had just counted. */
export default function CockpitPage(): ReactNode {
  const { board, view } = useCockpit();
  if (!board?.room) return <Cockpit board={board} view={view} />;
  return (
    <Suspense>
      <RoomScreen room={board.room} />
    </Suspense>
  );
}
