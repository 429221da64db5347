import './nodeVersion.mjs';
import { installIfNeeded } from './checkout.mjs';

installIfNeeded();

// Imported only now, because it needs what was just installed.
import('./devServer.mjs').then(({ develop }) => develop(process.argv.slice(2)));
