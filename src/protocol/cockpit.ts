import { WATCHERS } from '@/domain/account';
import type { CockpitFigures } from '@/domain/cockpit/figures';
import { get } from './endpoint';

export const COCKPIT_API = { figures: get<void, CockpitFigures>('board', WATCHERS) };
