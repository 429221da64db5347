import type { ReactNode } from 'react';
import { Page } from '@/ui/layout/Page';
import { Feed } from './Feed';

export default function LiveFeedPage(): ReactNode {
  return (
    <Page title="Live feed" description="Everything that changes in the agency, newest first." fill>
      <Feed />
    </Page>
  );
}
