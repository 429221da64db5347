// A waiting application names no profile. It is the person's if it gives their email, and is not plainly another's.
import type { Application } from '@/domain/applications';
import { type Identity, spellingsOf } from '@/domain/privacy/mentions';
import { isSomeoneElse } from '@/domain/privacy/samePerson';
import type { App } from '@/server/pocketbase';
import { findErased } from './erasureList';
import { deleteRows, rowsWhere } from './references';

export const waitingApplications = (app: App): Required<Application>[] =>
  rowsWhere(app, 'applications', 'true') as unknown as Required<Application>[];

export function applicationsOf(app: App, identities: readonly Identity[]): Required<Application>[] {
  const emails = spellingsOf(identities, 'email');
  return waitingApplications(app).filter(
    ({ answers }) => emails.includes(answers.email ?? '') && !isSomeoneElse(answers, identities),
  );
}

/** A restored database may hold the application, and not yet the profile. One sent after the erasure stays. */
export function deleteErasedApplications(app: App, identities: readonly Identity[]): void {
  const waiting = waitingApplications(app).filter(({ answers }) => !isSomeoneElse(answers, identities));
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
