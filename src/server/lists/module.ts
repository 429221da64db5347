import { LISTS_API } from '@/protocol/lists';
import { compressedAndQuiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { route } from '@/server/route';
import { action } from '@/server/writes/action';
import { bulk } from './bulk';
import { ENTRY_TRIGGERS } from './entries';
import { listPage } from './listPage';

export default {
  routes: [route(LISTS_API.page, listPage, compressedAndQuiet), action(LISTS_API.bulk, bulk)],
  triggers: () => ENTRY_TRIGGERS,
} satisfies ServerModule;
