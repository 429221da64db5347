import { EDITORS } from '@/domain/account';
import { DESK_ACTIONS } from '@/domain/desk/requests';
import type { Values } from '@/domain/write';
import { nowAt } from '@/server/clock';
import { readJson } from '@/server/http';
import type { Route, ServerModule } from '@/server/module';
import { commitOnce } from '@/server/writes/receipts';
import { answer } from './answer';
import { assign } from './assign';
import type { Writer } from './charges';
import { customerRules } from './customerRules';
import { feedbackRules } from './feedbackRules';
import { advanceHolds, holdRules } from './holds';
import { ledgerRules } from './ledgerRules';
import { matchRules } from './matchRules';
import { packageRules } from './packageRules';
import { sell } from './sell';
import { taskRules } from './taskRules';

const action = (path: string, work: (writer: Writer, body: Values) => object): Route => ({
  method: 'POST',
  path,
  roles: EDITORS,
  handle(event, caller) {
    commitOnce(event, caller, (app) => work({ app, caller, now: nowAt(app) }, readJson(event)));
  },
});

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
