import { useState } from 'react';
import type { RequestState } from './RequestForm';

/** For buttons that share a line for their errors: pressing any of them clears what failed before. */
export function useLatestFailure(...requests: RequestState[]): RequestState | undefined {
  const isBusy = requests.some(({ isLoading }) => isLoading);
  const [wasBusy, setWasBusy] = useState(isBusy);
  const [outdated, setOutdated] = useState<unknown[]>([]);
  if (isBusy !== wasBusy) {
    setWasBusy(isBusy);
    if (isBusy) setOutdated(requests.map(({ error }) => error));
  }
  return requests.find(({ error }) => error && !outdated.includes(error));
}
