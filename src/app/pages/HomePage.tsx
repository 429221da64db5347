import type { ReactNode } from 'react';
import { Home } from '@/features/home/HomePage';
import { ClientRequests } from '@/features/links/ClientRequests';

export default function HomePage(): ReactNode {
  return <Home Requests={ClientRequests} />;
}
