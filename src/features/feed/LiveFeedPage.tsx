import type { ReactNode } from 'react';
import { useSearch } from 'wouter';
import { useAppSelector } from '@/store/hooks';
import { selectIsReplaying } from '@/store/selectors';
import { Page } from '@/ui/layout/Page';
import { ExportButton } from './ExportButton';
import { Feed } from './Feed';
import { readFilter } from './feedAddress';
import { FeedFilters } from './FeedFilters';

export default function LiveFeedPage(): ReactNode {
  const filter = readFilter(useSearch());
  const replaying = useAppSelector(selectIsReplaying);
  const seeks = useAppSelector((state) => state.replay.seeks);
  return (
    <Page
      title={replaying ? 'Feed, replayed' : 'Live feed'}
      description={
        replaying ? 'As it stood at a past moment.' : 'Everything that changes in the agency, newest first.'
      }
      actions={<ExportButton filter={filter} />}
      fill
    >
      <FeedFilters filter={filter} />
      <Feed key={seeks} filter={filter} />
    </Page>
  );
}
