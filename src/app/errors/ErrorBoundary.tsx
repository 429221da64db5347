import { Component, type ReactNode } from 'react';
import { type PageError, serverError } from '@/app/routing/route';
import { isChunkError, reloadOnce } from '@/device/reload';
import { ErrorScreen } from './ErrorScreen';

interface State {
  error?: PageError;
}

/** A page that throws takes only itself down; the navigation around it keeps working. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(cause: unknown): State {
    return { error: serverError(cause) };
  }

  override componentDidCatch(cause: unknown): void {
    if (isChunkError(cause)) reloadOnce();
  }

  override render(): ReactNode {
    return this.state.error ? <ErrorScreen error={this.state.error} /> : this.props.children;
  }
}
