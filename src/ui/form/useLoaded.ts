import { useEffect, useState } from 'react';

/** A large module that only improves a control, which therefore works without it meanwhile, or for good. */
export function useLoaded<Module extends object>(
  load: () => Promise<Module>,
  wanted: boolean,
): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  useEffect(() => {
    if (wanted) load().then(setLoaded, () => undefined);
  }, [load, wanted]);
  return loaded;
}
