import { combine } from '@/server/module';
import { refuse } from '@/server/refusals';
import { keepBlankRows } from './blankRows';
import { doorbell } from './doorbell';
import { listeners } from './listeners';
import { logRoutes } from './logRoutes';
import defer * as triggers from './logTriggers';
import { restrictEvents } from './readers';
import { pages } from './sendPages';

export default combine(doorbell, listeners, pages, {
  routes: logRoutes,
  hooks: (['onRecordCreateRequest', 'onRecordUpdateRequest', 'onRecordDeleteRequest'] as const).map((on) => ({
    on,
    collections: ['events'],
    handle: () => refuse(403, triggers.APPEND_ONLY),
  })),
  triggers: (app) => triggers.logTriggers(app),
  start(app) {
    keepBlankRows(app);
    restrictEvents(app);
  },
});
