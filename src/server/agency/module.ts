import { combine } from '@/server/module';
import { agencyRules } from './agencyRules';
import { firstStart } from './firstStart';

export default combine(firstStart, { writeRules: [agencyRules] });
