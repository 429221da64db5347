import type { ServerModule } from '@/server/module';
import { bulkRoutes } from '@/server/lists/bulkRoutes';
import { customFieldRules, noteRules, savedViewRules } from './libraryRules';
import { photoNames } from './photoNames';
import { SEARCH_TRIGGERS } from './searchIndex';
import { searchRoutes } from './searchRoutes';
import { VOCABULARY_TRIGGERS, vocabularyRoute } from './vocabulary';

export const library: ServerModule = {
  routes: [...searchRoutes, ...bulkRoutes, vocabularyRoute],
  hooks: photoNames,
  writeRules: [noteRules, customFieldRules, savedViewRules],
  triggers: () => ({ ...SEARCH_TRIGGERS, ...VOCABULARY_TRIGGERS }),
};
