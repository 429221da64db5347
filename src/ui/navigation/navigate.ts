import { navigate as changeHistory } from 'wouter/use-browser-location';
import { destinationOf } from './addresses';

export interface NavigateOptions {
  replace?: boolean;
  /** Allows leaving the app. */
  external?: boolean;
}

/** Every navigation ends here, also those of wouter's `Link`, `Redirect` and hooks. */
export function navigate(to: string, { replace = false, external = false }: NavigateOptions = {}): void {
  const destination = destinationOf(to, location.href);
  if (!destination.external) changeHistory(destination.address, { replace });
  else if (!external) throw new Error(`Navigating to an external URL needs the external option: ${to}`);
  else if (replace) location.replace(destination.address);
  else location.assign(destination.address);
}
