// A file may be old, so it takes back nobody's no: no withdrawal, suspension, block or erasure.
import { mergeConsents } from '@/domain/consent';
import type { Id } from '@/domain/ids';
import type { Outcome } from '@/domain/imports/requests';
import type { Profile } from '@/domain/profile';
import { AMONG_IDS } from '@/server/bulk';
import { compareProfiles } from '@/server/ingest/ingestProfiles';
import { type App, pb } from '@/server/pocketbase';
import { findErased, readList } from '@/server/privacy/erasureList';
import { selectRows } from '@/server/rows';
import { selectText } from '@/server/sql';
import { missingProfiles } from '@/server/profiles/unknownPeople';
import { type Changes, type ImportContext, refused } from './importer';

type Sent = Partial<Profile>;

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

/** The row with what the stored profile must not lose, and a warning if it tried to lift a suspension. */
function keepingNo(sent: Sent, stored?: Profile): { row: Sent; remark?: string } {
  if (!stored) return { row: sent };
  const row = { ...sent };
  if (sent.consent) row.consent = mergeConsents([], sent.consent, stored.consent);
  if (sent.neverIntroduce)
    row.neverIntroduce = [...new Set([...stored.neverIntroduce, ...sent.neverIntroduce])];
  if (stored.status !== 'suspended' || (sent.status ?? stored.status) === stored.status) return { row };
  delete row.status;
  return { row, remark: 'kept the suspension: It can be lifted only on the profile.' };
}

const LAST_ERASURE = 'SELECT coalesce(max(created), 0) || count(*) FROM erasures';

export function comparePeople(
  app: App,
  sent: readonly Sent[],
  { now, includeErased }: ImportContext,
): Changes & { ids: Id[] } {
  const lastErasure = selectText(app, LAST_ERASURE);
  const { rows, reasons } = againstErasures(app, sent);
  const isWanted = (index: number): boolean => includeErased || !reasons[index];
  const wanted = rows.filter((_, index) => isWanted(index));
  const guarded = wanted.filter(({ status, consent, neverIntroduce }) => status ?? consent ?? neverIntroduce);
  const readGuarded = (reader: App): Profile[] =>
    selectRows(reader, 'profiles', `id ${AMONG_IDS}`, { ids: JSON.stringify(guarded.map(({ id }) => id)) });
  const before = readGuarded(app);
  const stored = new Map(before.map((profile) => [profile.id, profile]));
  const kept = wanted.map((row) => keepingNo(row, stored.get(row.id ?? '')));
  const changes = compareProfiles(
    app,
    kept.map(({ row }) => row),
    now,
  );
  let next = 0;
  const places = rows.map((_, index) => (isWanted(index) ? next++ : -1));
  return {
    ids: places.map((place) => changes.ids[place] ?? ''),
    outcomes: places.map((place, index): Outcome => {
      const outcome = changes.outcomes[place];
      return outcome ? { remark: kept[place]?.remark, ...outcome } : refused(reasons[index] ?? '');
    }),
    stillHolds: (transaction) =>
      selectText(transaction, LAST_ERASURE) === lastErasure &&
      JSON.stringify(readGuarded(transaction)) === JSON.stringify(before) &&
      changes.stillHolds(transaction),
    write: changes.write,
  };
}
