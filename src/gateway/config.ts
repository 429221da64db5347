import { firstValueFrom, retry, timeout, timer } from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import type { RuntimeConfig } from '@/protocol/log';
import { SHELL } from '@/protocol/builds';
import { REALTIME } from '@/protocol/constants';
import { delayAfter } from './pacing';

const readConfig = (reply: Response): Promise<RuntimeConfig> =>
  reply.ok ? (reply.json() as Promise<RuntimeConfig>) : Promise.reject(new Error(reply.statusText));

/** Tries without end: nothing can be shown without it, and a wall has nobody to press reload. */
export const fetchConfig = (): Promise<RuntimeConfig> =>
  firstValueFrom(
    fromFetch(SHELL.config, { selector: readConfig }).pipe(
      timeout(REALTIME.connectTimeoutMs),
      retry({ delay: (_, failures) => timer(delayAfter(failures)) }),
    ),
  );
