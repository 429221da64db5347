import { MONEY_API } from '@/protocol/money';
import type { ServerModule } from '@/server/module';
import { route } from '@/server/route';
import { action } from '@/server/writes/action';
import { readCash } from './cash';
import { moneyHooks } from './hooks';
import { changePlan, instalmentRules } from './instalments';
import { PAYMENT_TRIGGERS, paymentRules } from './paymentRules';
import { saleRules } from './saleRules';

export default {
  routes: [action(MONEY_API.plan, changePlan), route(MONEY_API.cash, readCash)],
  writeRules: [saleRules, instalmentRules, paymentRules],
  hooks: moneyHooks,
  triggers: () => PAYMENT_TRIGGERS,
} satisfies ServerModule;
