import type { ReactNode } from 'react';
import { Home } from '@/features/home/HomePage';
import { ClientRequests } from '@/features/links/ClientRequests';
import { RewriteNotice } from '@/features/privacy/RewriteNotice';

export default function HomePage(): ReactNode {
  return <Home notices={<RewriteNotice />} Requests={ClientRequests} />;
}
