import { readWholeNumber } from '@/server/http';
import type { RequestEvent } from '@/server/pocketbase';

/** A parameter in ms since 1970. The log holds nothing from the future, so a later time means now. */
export const readTime = (event: RequestEvent, name: string, fallback?: number): number =>
  Math.min(readWholeNumber(event, name, fallback), Date.now());
