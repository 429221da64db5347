import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { App } from '@/server/pocketbase';
import { findErased, readList } from '@/server/privacy/erasureList';

export const ERASED = 'This person was erased. If they have come back, staff can add them by hand.';

export const erasedIds = (app: App): Set<Id> => new Set(readList(app).erasures.map(({ profile }) => profile));

/** By the place of each row that has an erased person's id, ref, email or phone: the id that they had. */
export function erasedAmong(app: App, rows: readonly Partial<Profile>[]): Map<number, Id> {
  const { erasures } = readList(app);
  if (erasures.length === 0) return new Map();
  const ids = new Set(erasures.map(({ profile }) => profile));
  const idByTime = new Map(erasures.map(({ at, profile }) => [at, profile]));
  const erased = new Map(findErased(app, rows).found.map(({ index, at }) => [index, idByTime.get(at) ?? '']));
  rows.forEach(({ id }, index) => id && ids.has(id) && erased.set(index, id));
  return erased;
}
