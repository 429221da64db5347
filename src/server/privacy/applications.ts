// A waiting application names no profile. It is the person's if it gives their email address.
import type { Application } from '@/domain/applications';
import type { App } from '@/server/pocketbase';
import { findErased } from './erasureList';
import { deleteRows, rowsWhere } from './references';

export const waitingApplications = (app: App): Required<Application>[] =>
  rowsWhere(app, 'applications', 'true') as unknown as Required<Application>[];

/** One sent after the erasure is a new start, and stays. */
export function deleteErasedApplications(app: App): void {
  const waiting = waitingApplications(app);
  const { found } = findErased(
    app,
    waiting.map(({ answers }) => ({ email: answers.email })),
  );
  const erasedAt = new Map(found.map(({ index, at }) => [index, at]));
  const theirs = waiting.filter(({ created }, index) => created <= (erasedAt.get(index) ?? ''));
  deleteRows(
    app,
    'applications',
    theirs.map(({ id }) => id),
  );
}
