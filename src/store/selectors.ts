import type { Account, Role } from '@/domain/account';
import { type Agency, DATE_FORMATS } from '@/domain/agency';
import type { CollectionName, Rows } from '@/domain/collections';
import type { Activity, Totals } from '@/domain/counters';
import type { LogEvent } from '@/domain/event';
import type { Id } from '@/domain/ids';
import type { Currency } from '@/domain/money/currencies';
import type { Units } from '@/domain/units';
import type { LogView } from './log';
import { selectPendingRows } from './pendingRows';
import type { RootState } from './state';

export const selectAccount = (state: RootState): Account | null => state.session.account;

export const selectMay = (state: RootState, roles: readonly Role[]): boolean =>
  state.session.account !== null && roles.includes(state.session.account.role);

export const selectAgency = (state: RootState): Agency | null => state.log.agency;

export const selectTimeZone = (state: RootState): string => state.log.agency?.timeZone ?? 'UTC';

export const selectAgencyDateFormat = (state: RootState): string =>
  state.log.agency?.dateFormat || DATE_FORMATS[0];

export const selectUnits = (state: RootState): Units => state.log.agency?.units || 'metric';

export const selectCurrency = (state: RootState): Currency => state.log.agency?.currency ?? '';

export const selectDateFormat = (state: RootState): string =>
  state.appState.dateFormat || selectAgencyDateFormat(state);

/** While true, totals, activity, feed and `useNow` are those of a past moment. Rows are always the present. */
export const selectIsReplaying = (state: RootState): boolean => state.replay.view !== null;

const selectShownLog = (state: RootState): LogView => state.replay.view ?? state.log;

/** Null until the first snapshot, so that no screen shows a 0 that only means "not loaded". */
export const selectTotals = (state: RootState): Totals | null =>
  selectShownLog(state).cursor && selectShownLog(state).counters.totals;

export const selectActivity = (state: RootState): Activity => selectShownLog(state).counters.activity;

export const selectFeed = (state: RootState): LogEvent[] => selectShownLog(state).feed;

/** A row as this device will have it once its unsent writes have arrived. */
export function selectRow<Name extends CollectionName>(
  state: RootState,
  collection: Name,
  id: Id,
): Rows[Name] | undefined {
  const pending = selectPendingRows(state)[collection]?.get(id);
  const row = pending === undefined ? state.rows[collection].entities[id] : pending;
  return (row ?? undefined) as Rows[Name] | undefined;
}
