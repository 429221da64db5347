import { LEADS_API } from '@/protocol/leads';
import type { ServerModule } from '@/server/module';
import { route } from '@/server/route';
import { action } from '@/server/writes/action';
import { stageEarlierLeads } from './earlierLeads';
import { enquire } from './enquire';
import { lose } from './lose';
import { sourcesInUse } from './sources';

const SOURCES_OFFERED = 100;

export default {
  routes: [
    action(LEADS_API.enquire, enquire),
    action(LEADS_API.lose, lose),
    route(LEADS_API.sources, ({ app }) => ({ sources: sourcesInUse(app).slice(0, SOURCES_OFFERED) })),
  ],
  start: stageEarlierLeads,
} satisfies ServerModule;
