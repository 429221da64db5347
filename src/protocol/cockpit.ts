import { WATCHERS } from '@/domain/account';
import type { CockpitFigures } from '@/domain/cockpit/figures';
import { get } from './endpoint';

export const COCKPIT_API = {
  /** Gives the cockpit’s figures that are not counters. A display gets no group of 1 to 4 people. */
  figures: get<void, CockpitFigures>('board', WATCHERS),
};
