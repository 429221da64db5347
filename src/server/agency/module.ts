import { combine } from '@/server/module';
import { agencyRules } from './agencyRules';
import { brandRoutes } from './brand';
import { firstStart } from './firstStart';

export default combine(firstStart, { routes: brandRoutes, writeRules: [agencyRules] });
