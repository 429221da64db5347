import { firstValueFrom, retry, timeout, timer } from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import type { RuntimeConfig } from '@/protocol/log';
import { SHELL } from '@/protocol/builds';
import { REALTIME } from '@/protocol/constants';
import { delayAfter } from './pacing';

/** Tries without end: nothing can be shown without it, and a wall has nobody to press reload. */
export const fetchConfig = (): Promise<RuntimeConfig> =>
  firstValueFrom(
    fromFetch(SHELL.config, { selector: (reply) => reply.json() as Promise<RuntimeConfig> }).pipe(
      timeout(REALTIME.connectTimeoutMs),
      retry({ delay: (_, failures) => timer(delayAfter(failures)) }),
    ),
  );
