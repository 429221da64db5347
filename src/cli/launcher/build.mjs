import './nodeVersion.mjs';
import { buildIfNeeded, installIfNeeded } from './checkout.mjs';

installIfNeeded();
buildIfNeeded();
