import SearchOutlined from '@ant-design/icons/SearchOutlined';
import { Button } from 'antd';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { STAFF } from '@/domain/account';
import type * as Palette from '@/features/search/SearchPalette';
import { useMay } from '@/store/hooks';
import { useLoaded } from '@/ui/form/useLoaded';

const loadPalette = (): Promise<typeof Palette> => import('@/features/search/SearchPalette');

/** The palette's code is fetched ahead, so that nothing typed straight after Ctrl-K is lost. */
export function SearchButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const maySearch = useMay(STAFF);
  // The cockpit is looked at, not typed into, and keeps its download small.
  const isCockpit = useLocation()[0] === '/cockpit';
  const SearchPalette = useLoaded(loadPalette, maySearch && (open || !isCockpit))?.default;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setOpen(true);
    };
    if (maySearch) addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [maySearch]);
  if (!maySearch) return null;
  return (
    <>
      <Button
        type="text"
        aria-label="Search"
        aria-keyshortcuts="Control+K Meta+K"
        title="Search (Ctrl-K or ⌘-K)"
        icon={<SearchOutlined />}
        onClick={() => setOpen(true)}
      />
      {open && SearchPalette && <SearchPalette onClose={() => setOpen(false)} />}
    </>
  );
}
