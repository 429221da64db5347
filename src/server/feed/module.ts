import { combine } from '@/server/module';
import { checkpoints } from './checkpoints';
import { eventGroups } from './eventGroups';
import { historyRoutes } from './historyRoutes';
import { replayRoutes } from './replay';

export default combine(eventGroups, checkpoints, { routes: [...historyRoutes, ...replayRoutes] });
