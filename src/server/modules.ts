// Deferred, so that a VM sets up only the area that it is asked for. Under load PocketBase starts one for each
// handler beyond its pool, and setting up everything in those would slow it until it never caught up.
import defer * as accounts from './accounts/tokens';
import defer * as alertRules from './alerts/alertRules';
import defer * as alertWatch from './alerts/watch';
import defer * as connections from './system/connections';
import defer * as desk from './desk/module';
import defer * as board from './cockpit/module';
import defer * as displayRules from './displays/displayRules';
import defer * as pairing from './displays/pairing';
import defer * as presence from './displays/presence';
import defer * as firstStart from './agency/firstStart';
import defer * as checkpoints from './feed/checkpoints';
import defer * as eventGroups from './feed/eventGroups';
import defer * as historyRoutes from './feed/historyRoutes';
import defer * as replay from './feed/replay';
import defer * as transfers from './imports/module';
import defer * as ingest from './ingest/module';
import defer * as intake from './applications/module';
import defer * as library from './profiles/module';
import defer * as links from './links/module';
import defer * as lists from './lists/listRoute';
import defer * as doorbell from './log/doorbell';
import defer * as logRoutes from './log/logRoutes';
import defer * as logTriggers from './log/logTriggers';
import defer * as ranking from './suggestions/module';
import defer * as rights from './privacy/module';
import defer * as staticFiles from './system/staticFiles';
import defer * as serverStatus from './system/status';
import defer * as teamRoutes from './accounts/teamRoutes';
import defer * as userRules from './accounts/userRules';
import defer * as wrongPasswords from './accounts/wrongPasswords';
import defer * as agencyRules from './agency/agencyRules';
import defer * as profileRules from './profiles/profileRules';
import defer * as quickSwipes from './swipes/quickSwipes';
import defer * as receipts from './writes/receipts';
import defer * as suggestionRules from './suggestions/suggestionRules';
import defer * as swipeRules from './swipes/swipeRules';
import type { ServerModule } from './module';

export const MODULES: (() => ServerModule)[] = [
  () => connections.connections,
  () => logTriggers.logTriggers,
  () => logRoutes.logRoutes,
  () => eventGroups.eventGroups,
  () => historyRoutes.historyRoutes,
  () => checkpoints.checkpoints,
  () => replay.replay,
  () => doorbell.doorbell,
  () => receipts.receipts,
  () => quickSwipes.quickSwipes,
  () => firstStart.firstStart,
  () => accounts.accounts,
  () => userRules.userRules,
  () => teamRoutes.teamRoutes,
  () => wrongPasswords.wrongPasswords,
  () => serverStatus.serverStatus,
  () => ingest.ingest,
  () => transfers.transfers,
  () => library.library,
  () => lists.lists,
  () => desk.desk,
  () => ranking.ranking,
  () => rights.rights,
  () => links.links,
  () => intake.intake,
  () => pairing.pairing,
  () => displayRules.displayRules,
  () => presence.presence,
  () => board.board,
  () => alertRules.alertRules,
  () => alertWatch.alertWatch,
  () => staticFiles.staticFiles,
  () => ({
    writeRules: [agencyRules.agencyRules, profileRules.profileRules, suggestionRules.suggestionRules],
  }),
  () => ({ writeRules: [swipeRules.swipeRules] }),
];
