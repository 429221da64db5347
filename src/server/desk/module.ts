import { DESK_ACTIONS } from '@/domain/desk/requests';
import type { ServerModule } from '@/server/module';
import { action } from './action';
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

export const desk: ServerModule = {
  routes: [
    action(DESK_ACTIONS.sell, sell),
    action(DESK_ACTIONS.assign, assign),
    action(DESK_ACTIONS.answer, answer),
  ],
  writeRules: [packageRules, customerRules, ledgerRules, holdRules, taskRules, matchRules, feedbackRules],
  // Midnight falls on a quarter hour of UTC in every time zone.
  jobs: [{ name: 'advanceHolds', schedule: '*/15 * * * *', run: advanceHolds }],
  start: advanceHolds,
};
