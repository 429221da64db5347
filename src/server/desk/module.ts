import { DESK_API } from '@/protocol/desk';
import type { ServerModule } from '@/server/module';
import { action } from '@/server/writes/action';
import { answer } from './answer';
import { assign } from './assign';
import { customerRules } from './customerRules';
import { feedbackRules } from './feedbackRules';
import { advanceHolds, holdRules } from './holds';
import { ledgerRules } from './ledgerRules';
import { matchRules } from './matchRules';
import { packageRules } from './packageRules';
import { sell } from './sell';
import { taskRules } from './taskRules';
import { mendOldFaults } from './upgrade/mendOldFaults';

export default {
  routes: [action(DESK_API.sell, sell), action(DESK_API.assign, assign), action(DESK_API.answer, answer)],
  writeRules: [packageRules, customerRules, ledgerRules, holdRules, taskRules, matchRules, feedbackRules],
  // Midnight falls on a quarter hour of UTC in every time zone.
  jobs: [{ name: 'advanceHolds', schedule: '*/15 * * * *', run: advanceHolds }],
  start(app) {
    mendOldFaults(app);
    advanceHolds(app);
  },
} satisfies ServerModule;
