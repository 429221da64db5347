import { combine } from '@/server/module';
import { passwords } from './passwords';
import { teamRoutes } from './teamRoutes';
import { tokens } from './tokens';
import { userRules } from './userRules';
import { wrongPasswords } from './wrongPasswords';

export default combine(tokens, userRules, wrongPasswords, passwords, { routes: teamRoutes });
