import { type ComponentType, createContext, Fragment, type ReactNode, use } from 'react';
import { Router } from 'wouter';
import { ErrorBoundary } from '@/app/errors/ErrorBoundary';
import { ErrorScreen } from '@/app/errors/ErrorScreen';
import { EmptyLayout } from '@/app/layouts/EmptyLayout';
import { navigate } from '@/ui/navigation/navigate';
import { Loading } from '@/ui/states/States';
import { LoadingBar } from './LoadingBar';
import type { Address, FrameProps } from './route';
import { useView, type View } from './useView';

// wouter's hooks and links read the view's address, not the browser's, which runs ahead while a page loads.
const ShownAddress = createContext<Address>({ path: '/', search: '' });
const useShownPath = (): [string, typeof navigate] => [use(ShownAddress).path, navigate];
const useShownSearch = (): string => use(ShownAddress).search;

function Content({ view: { Page, error } }: { view: View }): ReactNode {
  if (error) return <ErrorScreen error={error} />;
  return Page ? <Page /> : <Loading />;
}

export function CurrentPage(): ReactNode {
  const { view, loading } = useView();
  const Frame: ComponentType<FrameProps> = view?.Frame ?? EmptyLayout;
  const Toasts = view?.Toasts ?? Fragment;
  return (
    <>
      {loading && <LoadingBar />}
      {view && (
        <ShownAddress value={view}>
          <Router hook={useShownPath} searchHook={useShownSearch}>
            <Frame layout={view.layout}>
              <Toasts>
                <ErrorBoundary key={view.path}>
                  <Content view={view} />
                </ErrorBoundary>
              </Toasts>
            </Frame>
          </Router>
        </ShownAddress>
      )}
    </>
  );
}
