// A file may be old, so it brings back nobody who was erased. `compareProfiles` keeps every other no.
import type { Id } from '@/domain/ids';
import type { ImportedPerson as Sent, Outcome } from '@/domain/imports/requests';
import { idFor } from '@/server/ingest/ingestProfiles';
import { towardsSurvivors } from '@/server/ingest/survivors';
import { type App, pb } from '@/server/pocketbase';
import { findErased, readList } from '@/server/privacy/erasureList';
import { missingProfiles } from '@/server/profiles/unknownPeople';
import { selectNumber, selectText } from '@/server/sql';
import { compareWithAdditions } from './additions';
import { type Changes, type ImportContext, refused } from './importer';

/** Someone who comes back gets another id than the erased one, and the same at every import. */
function unerasedId(id: Id, erased: ReadonlyMap<Id, string>): Id {
  return erased.has(id) ? unerasedId(pb.$security.sha256(`again ${id}`).slice(0, 15), erased) : id;
}

/** The rows under the ids to store, and why each that would bring back an erased person is refused. */
function againstErasures(app: App, sent: readonly Sent[]): { rows: readonly Sent[]; reasons: string[] } {
  const erased = new Map(readList(app).erasures.map(({ profile, at }) => [profile, at]));
  if (erased.size === 0) return { rows: sent, reasons: [] };
  const rows = sent.map((row) => (row.id ? { ...row, id: unerasedId(row.id, erased) } : row));
  const absent = new Set(
    missingProfiles(
      app,
      rows.flatMap(({ id }) => id || []),
    ),
  );
  const isNew = ({ id }: Sent): boolean => !id || absent.has(id);
  const { found } = findErased(
    app,
    rows.map((row) => (isNew(row) ? row : {})),
  );
  const byIndex = new Map(found.map((one) => [one.index, one]));
  const reasons = rows.map((row, index) => {
    const { by, at = erased.get(sent[index]?.id ?? '') } = byIndex.get(index) ?? {};
    if (!at || !isNew(row)) return '';
    return `${by ? `Someone with this ${by}` : 'This person'} was erased on ${at.slice(0, 10)}. Include erased people only if they have agreed anew.`;
  });
  return { rows, reasons };
}

const hasMerges = (app: App): boolean => selectNumber(app, 'EXISTS (SELECT 1 FROM merges)') === 1;

const LAST_ERASURE = 'SELECT coalesce(max(created), 0) || count(*) FROM erasures';

export function comparePeople(
  app: App,
  sent: readonly Sent[],
  context: ImportContext,
): Changes & { ids: Id[] } {
  const lastErasure = selectText(app, LAST_ERASURE);
  // Two profiles may have been merged while the preview was open.
  const current = hasMerges(app) ? (towardsSurvivors(app, sent, idFor) as Sent[]) : sent;
  const { rows, reasons } = againstErasures(app, current);
  const isWanted = (index: number): boolean => context.includeErased || !reasons[index];
  const wanted = rows.filter((_, index) => isWanted(index));
  const changes = compareWithAdditions(app, wanted, context);
  let next = 0;
  const places = rows.map((_, index) => (isWanted(index) ? next++ : -1));
  return {
    ids: places.map((place) => changes.ids[place] ?? ''),
    outcomes: places.map((place, index): Outcome => changes.outcomes[place] ?? refused(reasons[index] ?? '')),
    stillHolds: (transaction) =>
      selectText(transaction, LAST_ERASURE) === lastErasure && changes.stillHolds(transaction),
    write: changes.write,
  };
}
