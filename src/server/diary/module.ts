import { DIARY_API } from '@/protocol/diary';
import type { ServerModule } from '@/server/module';
import { keepOutOfRequestLog } from '@/server/privacy/requestLog';
import { route } from '@/server/route';
import { issueFeed, sendCalendar } from './feeds';

export default {
  routes: [route(DIARY_API.issueFeed, issueFeed), { endpoint: DIARY_API.calendar, handle: sendCalendar }],
  writeRules: [{ collection: 'diaryFeeds', fields: {}, fixed: ['user', 'everyone'] }],
  start: (app) => keepOutOfRequestLog(app, 'diary_feed', DIARY_API.calendar.path),
} satisfies ServerModule;
