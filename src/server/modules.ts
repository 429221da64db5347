import { accounts } from './accounts';
import { alertRules } from './alerts/alertRules';
import { alertWatch } from './alerts/watch';
import { desk } from './desk/desk';
import { board } from './displays/board';
import { displayRules } from './displays/displayRules';
import { pairing } from './displays/pairing';
import { presence } from './displays/presence';
import { firstStart } from './firstStart';
import { checkpoints } from './history/checkpoints';
import { eventGroups } from './history/eventGroups';
import { historyRoutes } from './history/historyRoutes';
import { replay } from './history/replay';
import { transfers } from './imports/importRoutes';
import { ingest } from './ingest/ingestRoute';
import { intake } from './intake';
import { library } from './library/library';
import { links } from './links/links';
import { lists } from './lists/listRoute';
import { doorbell } from './log/doorbell';
import { logRoutes } from './log/logRoutes';
import { logTriggers } from './log/logTriggers';
import type { ServerModule } from './module';
import { ranking } from './ranking/ranking';
import { rights } from './rights/rights';
import { staticFiles } from './staticFiles';
import { serverStatus } from './system/status';
import { teamRoutes } from './team/teamRoutes';
import { userRules } from './team/userRules';
import { wrongPasswords } from './team/wrongPasswords';
import { agencyRules } from './writes/agencyRules';
import { profileRules } from './writes/profileRules';
import { quickSwipes } from './writes/quickSwipes';
import { receipts } from './writes/receipts';
import { suggestionRules } from './writes/suggestionRules';
import { swipeRules } from './writes/swipeRules';

export const MODULES: ServerModule[] = [
  logTriggers,
  logRoutes,
  eventGroups,
  historyRoutes,
  checkpoints,
  replay,
  doorbell,
  receipts,
  quickSwipes,
  firstStart,
  accounts,
  userRules,
  teamRoutes,
  wrongPasswords,
  serverStatus,
  ingest,
  transfers,
  library,
  lists,
  desk,
  ranking,
  rights,
  links,
  intake,
  pairing,
  displayRules,
  presence,
  board,
  alertRules,
  alertWatch,
  staticFiles,
  { writeRules: [agencyRules, profileRules, suggestionRules, swipeRules] },
];
