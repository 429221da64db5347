import { OWNERS, WATCHERS } from '@/domain/account';
import type { Board } from '@/domain/cockpit/board';
import type { PeriodName } from '@/domain/cockpit/periods';
import type { SceneKey } from '@/domain/cockpit/scene';
import type { Tile } from '@/domain/cockpit/tile';
import { get, post } from './endpoint';

/** What staff choose on the cockpit. A display's is ignored. */
export interface CockpitView {
  /** A scene's key, or `rotate` for each in turn. The first by default. */
  scene?: SceneKey;
  /** In place of each tile's own period. */
  range?: PeriodName;
}

export interface PreviewRequest {
  /** The scene that the tiles are meant for, if it exists. */
  key?: SceneKey;
  tiles: Tile[];
  audience: 'display' | 'staff';
}

export const COCKPIT_API = {
  /** Gives the caller's scenes with the readings of their tiles, and the raised alerts. */
  board: get<CockpitView, Board>('board', WATCHERS),
  /**
   * Gives the board that a display, or the owner, would get for a scene that is not saved yet.
   * @internal
   */
  preview: post<PreviewRequest, Board>('board/preview', OWNERS),
};
