import type { ServerModule } from '@/server/module';
import { stageEarlierLeads } from './earlierLeads';

export default {
  start: stageEarlierLeads,
} satisfies ServerModule;
