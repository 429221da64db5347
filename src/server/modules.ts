// Deferred, so that a VM sets up only the area that it is asked for. Under load PocketBase starts one for each
// handler beyond its pool, and setting up everything in those would slow it until it never caught up.
import defer * as accounts from './accounts';
import defer * as alertRules from './alerts/alertRules';
import defer * as alertWatch from './alerts/watch';
import defer * as connections from './connections';
import defer * as desk from './desk/desk';
import defer * as board from './displays/board';
import defer * as displayRules from './displays/displayRules';
import defer * as pairing from './displays/pairing';
import defer * as presence from './displays/presence';
import defer * as firstStart from './firstStart';
import defer * as checkpoints from './history/checkpoints';
import defer * as eventGroups from './history/eventGroups';
import defer * as historyRoutes from './history/historyRoutes';
import defer * as replay from './history/replay';
import defer * as transfers from './imports/importRoutes';
import defer * as ingest from './ingest/ingestRoute';
import defer * as intake from './intake';
import defer * as library from './library/library';
import defer * as links from './links/links';
import defer * as lists from './lists/listRoute';
import defer * as doorbell from './log/doorbell';
import defer * as logRoutes from './log/logRoutes';
import defer * as logTriggers from './log/logTriggers';
import defer * as ranking from './ranking/ranking';
import defer * as rights from './rights/rights';
import defer * as staticFiles from './staticFiles';
import defer * as serverStatus from './system/status';
import defer * as teamRoutes from './team/teamRoutes';
import defer * as userRules from './team/userRules';
import defer * as wrongPasswords from './team/wrongPasswords';
import defer * as agencyRules from './writes/agencyRules';
import defer * as profileRules from './writes/profileRules';
import defer * as quickSwipes from './writes/quickSwipes';
import defer * as receipts from './writes/receipts';
import defer * as suggestionRules from './writes/suggestionRules';
import defer * as swipeRules from './writes/swipeRules';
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
