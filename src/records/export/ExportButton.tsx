import type { ReactNode } from 'react';
import type { ExportedList } from '@/domain/exports/log';
import type { Query } from '@/domain/query';
import { useAppDispatch, useToday } from '@/store/hooks';
import { ExportMenu, type MakeFile } from './ExportMenu';

interface Props {
  query: Query<ExportedList> | null;
  /** Of the file. By default the list's, with today's date. */
  name?: string;
}

/** Saves every row that the list's tab, filters and search allow, not only the page on screen. */
export function ExportButton({ query, name }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const today = useToday();
  const makeFile: MakeFile | null =
    query &&
    (async (format, signal, onProgress) => {
      const { exportList } = await import('./exportList');
      return dispatch(exportList(query, format, signal, onProgress));
    });
  return <ExportMenu name={name ?? `${query?.collection}-${today}`} makeFile={makeFile ?? undefined} />;
}
