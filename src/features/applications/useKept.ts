import { useState } from 'react';

/**
 * State that outlives a reload, and goes with its tab: an applicant may be at a shared computer. Where storage
 * is full, or is denied to a frame, it lasts as long as the page.
 */
export function useKept<Value>(key: string, initial: () => Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(
    () => (JSON.parse(withStorage((storage) => storage.getItem(key)) ?? 'null') as Value | null) ?? initial(),
  );
  const keep = (next: Value): void => {
    setValue(next);
    // First, so that a value that does not fit leaves no older one behind.
    forget(key);
    withStorage((storage) => storage.setItem(key, JSON.stringify(next)));
  };
  return [value, keep];
}

export const forget = (key: string): void => withStorage((storage) => storage.removeItem(key));

function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}
