import { combine } from '@/server/module';
import { displayRules } from './displayRules';
import { pairing } from './pairing';
import { presenceRoute } from './presence';

export default combine(pairing, displayRules, { routes: [presenceRoute] });
