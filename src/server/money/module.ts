import { MONEY_API } from '@/protocol/money';
import type { ServerModule } from '@/server/module';
import { action } from '@/server/writes/action';
import { moneyHooks } from './hooks';
import { changePlan, instalmentRules } from './instalments';
import { PAYMENT_TRIGGERS, paymentRules } from './paymentRules';
import { saleRules } from './saleRules';

export default {
  routes: [action(MONEY_API.plan, changePlan)],
  writeRules: [saleRules, instalmentRules, paymentRules],
  hooks: moneyHooks,
  triggers: () => PAYMENT_TRIGGERS,
} satisfies ServerModule;
