import { createContext, use } from 'react';
import { STAFF } from '@/domain/account';
import { useMay } from '@/store/hooks';

/** Set inside the composer's preview: for whom the cockpit is drawn there. */
export const PreviewContext = createContext<'display' | 'staff' | null>(null);

export const useIsPreview = (): boolean => use(PreviewContext) !== null;

/** True on a display, and in a preview of one. */
export function useIsDisplay(): boolean {
  const [preview, isStaff] = [use(PreviewContext), useMay(STAFF)];
  return preview === 'display' || !isStaff;
}
