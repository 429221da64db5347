import { combine } from '@/server/module';
import { quickSwipes } from './quickSwipes';
import { swipeRules } from './swipeRules';

export default combine(quickSwipes, { writeRules: [swipeRules] });
