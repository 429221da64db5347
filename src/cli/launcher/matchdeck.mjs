#!/usr/bin/env node
import './nodeVersion.mjs';
import { createRequire } from 'node:module';
import { buildIfNeeded, fromRoot, installIfNeeded, isCheckout } from './checkout.mjs';

if (isCheckout()) {
  installIfNeeded();
  buildIfNeeded();
}

// In this process, so that signals and the exit code need no forwarding.
createRequire(import.meta.url)(fromRoot('dist/cli/matchdeck.cjs'));
