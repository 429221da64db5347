import { ENV } from '@/protocol/startup';
import { type App, pb } from '@/server/pocketbase';
import { selectNumber } from '@/server/sql';

/** Either is enough: a demo's data can be served without --demo, and other data can be restored into a demo. */
export const isDemo = (app: App): boolean =>
  pb.$os.getenv(ENV.sample) === '1' || selectNumber(app, 'SELECT sample FROM agency') === 1;

export const NOT_FROM_THE_DEMO = 'Nothing leaves the demo.';
