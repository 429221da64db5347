// When a round starts, every phone in the room asks for its card at once, and each request may wake a VM of its
// own. So cards are an area apart from evenings, and reading one loads as little as it can.
import { EVENINGS_API } from '@/protocol/evenings';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { route } from '@/server/route';
import defer * as scoring from './score';
import { scorecard } from './scorecard';

export default {
  routes: [
    route(EVENINGS_API.scorecard, scorecard, quiet),
    route(EVENINGS_API.score, (call) => scoring.score(call), quiet),
  ],
} satisfies ServerModule;
