// Deferred, so that a VM sets up only the area that it is asked for. Under load PocketBase starts one for each
// handler beyond its pool, and setting up everything in those would slow it until it never caught up.
import type { Area } from '@/domain/collectionDefinition';
import defer * as accounts from './accounts/module';
import defer * as agency from './agency/module';
import defer * as alerts from './alerts/module';
import defer * as applications from './applications/module';
import defer * as backups from './backups/module';
import defer * as cockpit from './cockpit/module';
import defer * as desk from './desk/module';
import defer * as diary from './diary/module';
import defer * as displays from './displays/module';
import defer * as evenings from './evenings/module';
import defer * as exportLog from './exports/module';
import defer * as feed from './feed/module';
import defer * as imports from './imports/module';
import defer * as ingest from './ingest/module';
import defer * as introductions from './introductions/module';
import defer * as leads from './leads/module';
import defer * as links from './links/module';
import defer * as lists from './lists/module';
import defer * as log from './log/module';
import defer * as messages from './messages/module';
import type { ServerModule } from './module';
import defer * as money from './money/module';
import defer * as privacy from './privacy/module';
import defer * as profiles from './profiles/module';
import defer * as reports from './reports/module';
import defer * as scorecards from './scorecards/module';
import defer * as suggestions from './suggestions/module';
import defer * as swipes from './swipes/module';
import defer * as system from './system/module';
import defer * as webhooks from './webhooks/module';
import defer * as writes from './writes/module';

/** In the order in which they start. */
export const MODULES: Record<Area, () => ServerModule> = {
  system: () => system.default,
  backups: () => backups.default,
  log: () => log.default,
  writes: () => writes.default,
  feed: () => feed.default,
  agency: () => agency.default,
  accounts: () => accounts.default,
  ingest: () => ingest.default,
  imports: () => imports.default,
  exports: () => exportLog.default,
  profiles: () => profiles.default,
  swipes: () => swipes.default,
  lists: () => lists.default,
  leads: () => leads.default,
  desk: () => desk.default,
  money: () => money.default,
  suggestions: () => suggestions.default,
  privacy: () => privacy.default,
  links: () => links.default,
  messages: () => messages.default,
  webhooks: () => webhooks.default,
  introductions: () => introductions.default,
  applications: () => applications.default,
  evenings: () => evenings.default,
  reports: () => reports.default,
  diary: () => diary.default,
  scorecards: () => scorecards.default,
  displays: () => displays.default,
  cockpit: () => cockpit.default,
  alerts: () => alerts.default,
};
