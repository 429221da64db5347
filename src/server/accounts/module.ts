import { combine } from '@/server/module';
import { teamRoutes } from './teamRoutes';
import { tokens } from './tokens';
import { userRules } from './userRules';
import { wrongPasswords } from './wrongPasswords';

export default combine(tokens, userRules, wrongPasswords, { routes: teamRoutes });
