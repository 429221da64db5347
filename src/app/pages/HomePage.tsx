import type { ReactNode } from 'react';
import { BlockedDates } from '@/features/desk/matches/BlockedDates';
import { Home } from '@/features/home/HomePage';
import { ClientRequests } from '@/features/links/ClientRequests';
import { RewriteNotice } from '@/features/privacy/RewriteNotice';

export default function HomePage(): ReactNode {
  const notices = (
    <>
      <RewriteNotice />
      <BlockedDates />
    </>
  );
  return <Home notices={notices} Requests={ClientRequests} />;
}
