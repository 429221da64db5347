import { PROFILES_API } from '@/protocol/profiles';
import type { ServerModule } from '@/server/module';
import { route } from '@/server/route';
import { action } from '@/server/writes/action';
import { fillAvailability } from './availability';
import { belongings } from './belongings';
import { noteRules, savedViewRules } from './libraryRules';
import { lookalikes } from './lookalikes';
import { photoNames } from './photoNames';
import { profileRules } from './profileRules';
import { customFieldRules, orderQuestions } from './questions';
import { reindexOutdated } from './reindex';
import { search } from './search';
import { SEARCH_TRIGGERS } from './searchIndex';
import { vocabulary, VOCABULARY_TRIGGERS } from './vocabulary';

export default {
  routes: [
    route(PROFILES_API.search, search),
    route(PROFILES_API.lookalikes, lookalikes),
    route(PROFILES_API.vocabulary, vocabulary),
    route(PROFILES_API.belongings, belongings),
    action(PROFILES_API.orderQuestions, orderQuestions),
  ],
  hooks: photoNames,
  writeRules: [profileRules, noteRules, customFieldRules, savedViewRules],
  triggers: () => ({ ...SEARCH_TRIGGERS, ...VOCABULARY_TRIGGERS }),
  start(app) {
    fillAvailability(app);
    reindexOutdated(app);
  },
} satisfies ServerModule;
