import type { ReactNode } from 'react';
import type { FrameProps } from '@/app/routing/route';
import { AntdProvider } from '@/ui/theme/AntdProvider';
import { DefaultLayout } from './DefaultLayout';
import { EmptyLayout } from './EmptyLayout';

const LAYOUTS = { default: DefaultLayout, empty: EmptyLayout };

/** Around every page but a wall's. It loads apart, so that a wall needs neither antd nor the navigation. */
export default function DeskFrame({ layout, children }: FrameProps): ReactNode {
  const Layout = LAYOUTS[layout];
  return (
    <AntdProvider>
      <Layout>{children}</Layout>
    </AntdProvider>
  );
}
