import { useState } from 'react';
import { isTyped } from '@/domain/filters/criterion';
import type { FilterValues } from '@/records/definition';
import { useThrottled } from '@/ui/live/useThrottled';
import { navigate } from '@/ui/navigation/navigate';

/** Each text that is asked for costs the server a scan. */
const TYPING_GAP_MS = 400;

const NONE: FilterValues = {};

export interface FilterState {
  /** Those in the URL, and those that were typed. */
  values: FilterValues;
  /** The same, but following typed text at the pace of requests. */
  asked: FilterValues;
  set: (key: string, value: string) => void;
  clear: () => void;
  forgetTyped: () => void;
  /** The filter whose panel is open. */
  editing: string | undefined;
  edit: (key: string | undefined) => void;
}

/** Chosen values live in the URL. Typed text lives here, since it may name a person. */
export function useFilterState(
  inAddress: FilterValues,
  linkWith: (filters: FilterValues) => string,
): FilterState {
  const [typed, setTyped] = useState(NONE);
  const [editing, edit] = useState<string>();
  const paced = useThrottled(typed, TYPING_GAP_MS);
  return {
    values: { ...inAddress, ...typed },
    asked: { ...inAddress, ...paced },
    set(key, value) {
      const { [key]: replaced, ...others } = typed;
      if (isTyped(value)) setTyped({ ...others, [key]: value });
      else if (replaced) setTyped(others);
      navigate(linkWith({ ...inAddress, [key]: isTyped(value) ? '' : value }));
    },
    clear() {
      setTyped(NONE);
      navigate(linkWith(NONE));
    },
    forgetTyped: () => setTyped(NONE),
    editing,
    edit,
  };
}
