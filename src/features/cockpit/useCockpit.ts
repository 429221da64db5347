import { useEffect } from 'react';
import { useSearchParams } from 'wouter';
import { STAFF } from '@/domain/account';
import type { Board } from '@/domain/cockpit/board';
import { PERIOD_NAMES } from '@/domain/cockpit/periods';
import { COCKPIT_API, type CockpitView } from '@/protocol/cockpit';
import { useAppDispatch, useAppSelector, useMay } from '@/store/hooks';
import { figuresFetched } from '@/store/lastFigures';
import { useBoard } from './useBoard';

/** What the address asks for, and the board. That keeps its last value while the server is away. */
export function useCockpit(): { board: Board | undefined; view: CockpitView } {
  const [[parameters], isStaff, dispatch] = [useSearchParams(), useMay(STAFF), useAppDispatch()];
  const scene = /^[a-z\d]{1,15}$/.exec(parameters.get('scene') ?? '')?.[0];
  const range = PERIOD_NAMES.find((name) => name === parameters.get('range'));
  const view = isStaff ? { ...(scene && { scene }), ...(range && { range }) } : {};
  const { data } = useBoard(COCKPIT_API.board, view);
  useEffect(() => void (data && dispatch(figuresFetched(data))), [data, dispatch]);
  return { board: useAppSelector((state) => state.lastFigures) ?? undefined, view };
}
