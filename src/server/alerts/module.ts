import { combine } from '@/server/module';
import { alertRuleRules, alertRules } from './alertRules';
import { alertWatch } from './watch';

export default combine(alertWatch, { writeRules: [alertRuleRules, alertRules] });
