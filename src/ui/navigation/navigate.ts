import { navigate as changeHistory } from 'wouter/use-browser-location';
import { destinationOf } from './addresses';

interface NavigateOptions {
  replace?: boolean;
  /** Allows leaving the app. */
  external?: boolean;
}

/** Every navigation ends here, also those of wouter's `Link`, `Redirect` and hooks. */
export function navigate(to: string, { replace = false, external = false }: NavigateOptions = {}): void {
  const destination = destinationOf(to, location.href);
  // Going where one already is would add a step on which Back seems to do nothing.
  const isHere = new URL(to, location.href).href === location.href;
  if (!destination.external) changeHistory(destination.address, { replace: replace || isHere });
  else if (!external) throw new Error(`Navigating to an external URL needs the external option: ${to}`);
  else if (replace) location.replace(destination.address);
  else location.assign(destination.address);
}

/** For moving on after a write. Its answer may come late, and must not fetch back someone who has gone elsewhere. */
export function replacerOfHere(): (to: string) => void {
  const here = location.href;
  return (to) => {
    if (location.href === here) navigate(to, { replace: true });
  };
}
