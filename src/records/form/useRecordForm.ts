import { useState } from 'react';
import { type CollectionName, COLLECTIONS } from '@/domain/collections';
import { type Failure, fieldErrorsOf } from '@/domain/failure';
import { type Id, newId } from '@/domain/ids';
import { checkFields, emptyValues, hasProblems, type Problems } from '@/domain/validation/rules';
import { changesBetween, sameValue, type Values } from '@/domain/values';
import { conflictsOf, type Intent } from '@/domain/write';
import type { FormDefinition } from '@/records/definition';
import { useAnnounce } from '@/records/useWrite';
import { useDraft } from '@/store/useDraft';
import { useSubmit } from '@/store/writes';
import { useCalendar } from '@/ui/time/calendar';
import { useClockDate } from '@/ui/time/useClockDate';

export interface FormSubject<Row> {
  collection: CollectionName;
  form: FormDefinition<Row>;
  /** Undefined for a new record. */
  row?: Row & { id: Id };
  seed?: Id;
  /** Names a form that edits only a part of the record, and so has a draft of its own. */
  part?: string;
  /** How to name the record while its write waits. */
  name?: string;
  /** Names the waiting write where it is neither "Add" nor "Edit". */
  label?: string;
  /** Gets the record's id once it can be opened: a new one at once, otherwise when the server has it. */
  onDone: (saved?: Id) => void;
}

/** `seen` is the record as it was when the form opened, against which others' changes are told from ours. */
interface Draft {
  seen: Values;
  typed: Values;
}

interface RecordFormState {
  values: Values;
  changed: boolean;
  /** Only those that are due to be shown. */
  problems: Problems;
  /** A refusal that belongs to no field. */
  refusal?: string;
  /** The other editor's values, while there is a choice to make. */
  conflicts?: Values;
  saving: boolean;
  change(values: Values): void;
  leave(field: string): void;
  save(): void;
  resolveConflict(yielded: readonly string[] | undefined): void;
  discard(): void;
}

export const recordDraftKey = (
  collection: CollectionName,
  id: Id | undefined,
  seed = '',
  part?: string,
): string => `${collection}/${id ?? `new/${seed}`}${part ? `/${part}` : ''}`;

export function useRecordForm<Row>({
  collection,
  form,
  row,
  seed = '',
  part,
  name,
  label,
  onDone,
}: FormSubject<Row>): RecordFormState {
  const [opened] = useState<Draft>(() => ({
    seen: (row ?? { ...emptyValues(form.rules), ...form.creation?.initial?.(seed), id: newId() }) as Values,
    typed: {},
  }));
  const [draft = opened, setDraft] = useDraft<Draft>(recordDraftKey(collection, row?.id, seed, part));
  const [left, setLeft] = useState<readonly string[] | 'all'>([]);
  const [failure, setFailure] = useState<Failure>();
  const [conflict, setConflict] = useState<{ theirs: Values; merged: Draft }>();
  const [saving, setSaving] = useState(false);
  const [submit, announce, today] = [useSubmit(), useAnnounce(), useClockDate()];
  const { clockOffsetMs, dateFormat } = useCalendar();
  const fields = form.sections.flatMap((section) => section.fields);
  const record = draft.seen.id as Id;
  const leaderOf = (field: string): string =>
    fields.find(({ follows }) => follows?.some((other) => other === field))?.name ?? field;

  function check({ seen, typed }: Draft): { wanted: Values; problems: Problems } {
    const given = row ? typed : { ...seen, ...typed };
    const { values, problems } = checkFields(form.rules, given);
    const wanted = { ...given, ...values };
    const asWhole = {
      ...seen,
      ...wanted,
      ...Object.fromEntries(Object.keys(problems).map((field) => [field, seen[field]])),
    };
    const now = { today, epochMs: Date.now() + clockOffsetMs };
    return { wanted, problems: { ...form.problems?.(asWhole as Row, now), ...problems } };
  }

  function intentOf(seen: Values, wanted: Values): Intent | undefined {
    if (!row)
      return form.creation?.intent?.(wanted as Row) ?? { kind: 'create', collection, record, values: wanted };
    const changes = changesBetween(seen, wanted);
    return Object.keys(changes.values).length > 0
      ? { kind: 'update', collection, record, ...changes }
      : undefined;
  }

  /** Merges what can be merged, and asks about the rest. */
  async function reconcile({ seen, typed }: Draft, current: Values): Promise<void> {
    const merged = { seen: { ...seen, ...current }, typed: { ...typed } };
    const theirs: Values = {};
    for (const [field, value] of Object.entries(current)) {
      const merge = fields.find((each) => each.name === field)?.merge;
      const joined = merge?.(seen[field] as never, typed[field] as never, value as never);
      if (joined !== undefined) merged.typed[field] = joined;
      else if (!(leaderOf(field) in current) || leaderOf(field) === field) theirs[field] = value;
    }
    if (Object.keys(theirs).length > 0) setConflict({ theirs, merged });
    else await send(merged);
  }

  async function send(sent: Draft): Promise<void> {
    const { wanted, problems } = check(sent);
    setLeft('all');
    setFailure(undefined);
    if (hasProblems(problems)) return;
    const intent = intentOf(sent.seen, wanted);
    setSaving(true);
    try {
      const typedName = typeof wanted.name === 'string' ? wanted.name : '';
      const usual = `${row ? 'Edit' : 'Add'} ${name ?? (typedName || `a ${COLLECTIONS[collection].noun}`)}`;
      const outcome = intent && (await submit(intent, label ?? usual));
      if (outcome) announce(outcome, 'Saved');
      setDraft(undefined);
      onDone(outcome === 'queued' && intent?.kind !== 'create' ? undefined : record);
    } catch (error) {
      const current = conflictsOf(error as Failure);
      if (Object.keys(current).length > 0) await reconcile(sent, current);
      else setFailure(error as Failure);
    } finally {
      setSaving(false);
    }
  }

  const due = Object.entries({ ...(failure && fieldErrorsOf(failure)), ...check(draft).problems })
    .filter(([field]) => left === 'all' || (left.includes(field) && field in draft.typed))
    // Dates are typed in this device's format, not in the one that they are stored in.
    .map(([field, problem]) => [field, problem.replace('YYYY-MM-DD', dateFormat)] as const);
  const hasPlace = ([field]: readonly [string, string]): boolean =>
    fields.some((each) => each.name === field);
  return {
    values: { ...draft.seen, ...draft.typed },
    changed: Object.keys(draft.typed).length > 0,
    problems: Object.fromEntries(due),
    refusal: due.some(hasPlace) ? undefined : (failure?.message ?? due[0]?.[1]),
    conflicts: conflict?.theirs,
    saving,
    change(values) {
      const typed = Object.entries({ ...draft.typed, ...values }).filter(
        ([field, value]) => !sameValue(value, draft.seen[field]),
      );
      setFailure(undefined);
      setDraft(typed.length > 0 ? { seen: draft.seen, typed: Object.fromEntries(typed) } : undefined);
    },
    leave: (field) => setLeft((before) => (before === 'all' ? before : [...before, field])),
    save: () => void (saving || send(draft)),
    resolveConflict(yielded) {
      setConflict(undefined);
      if (!conflict || !yielded) return;
      const kept = Object.entries(conflict.merged.typed).filter(
        ([field]) => !yielded.includes(field) && !yielded.includes(leaderOf(field)),
      );
      const resolved = { seen: conflict.merged.seen, typed: Object.fromEntries(kept) };
      setDraft(resolved);
      void send(resolved);
    },
    discard() {
      setDraft(undefined);
      onDone();
    },
  };
}
