import { toInstant } from '@/domain/time';
import { readWholeNumber } from '@/server/http';
import { nowMs } from '@/server/now';
import type { App, RequestEvent } from '@/server/pocketbase';
import { selectNumber } from '@/server/sql';

/** A parameter in ms since 1970. The log holds nothing from the future, so a later time means now. */
export const readTime = (event: RequestEvent, name: string, fallback?: number): number =>
  Math.min(readWholeNumber(event, name, fallback), nowMs());

/** The last event logged at or before an instant; 0 when there is none. */
export const seqAtSql = (instant: string): string =>
  `coalesce((SELECT seq FROM events WHERE at <= ${instant} ORDER BY at DESC, rowid DESC LIMIT 1), 0)`;

export const seqAt = (app: App, epochMs: number): number =>
  selectNumber(app, seqAtSql('{:at}'), { at: toInstant(epochMs) });
