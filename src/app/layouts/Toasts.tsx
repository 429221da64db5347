import { App } from 'antd';
import type { PropsWithChildren, ReactNode } from 'react';

/** What `App.useApp()` needs, for toasts and confirmations. It loads apart, since the cockpit has neither. */
export default function Toasts({ children }: PropsWithChildren): ReactNode {
  return <App component={false}>{children}</App>;
}
