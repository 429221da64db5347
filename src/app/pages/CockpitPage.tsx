import { lazy, type ReactNode, Suspense } from 'react';
import { Cockpit } from '@/features/cockpit/CockpitPage';
import { useFigures } from '@/features/cockpit/useFigures';

const RoomScreen = lazy(() => import('@/features/evenings/RoomScreen'));

/** During an evening a display shows the room alone: guests could tell whose like the cockpit had just counted. */
export default function CockpitPage(): ReactNode {
  const figures = useFigures();
  if (!figures?.room) return <Cockpit figures={figures} />;
  return (
    <Suspense>
      <RoomScreen room={figures.room} />
    </Suspense>
  );
}
