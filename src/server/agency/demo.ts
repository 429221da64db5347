import type { App } from '@/server/pocketbase';
import { selectNumber } from '@/server/sql';

export const isDemo = (app: App): boolean => selectNumber(app, 'SELECT sample FROM agency') === 1;

export const NOT_FROM_THE_DEMO = 'Nothing leaves the demo.';
