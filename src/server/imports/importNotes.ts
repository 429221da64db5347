import type { Id } from '@/domain/ids';
import { type Outcome, PAST_NOTE_RULES } from '@/domain/imports/requests';
import type { Note } from '@/domain/note';
import { searchable } from '@/domain/search';
import { type Instant, toInstant } from '@/domain/time';
import type { Problems } from '@/domain/validation/rules';
import { pastTimeProblem, UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { type App, pb } from '@/server/pocketbase';
import { execute, selectColumn } from '@/server/sql';
import { type Changes, checkerOf, type ImportContext, type Importer, refused } from './importer';

export interface PastNote {
  profile: Id;
  text: string;
  kind?: Note['kind'];
  at?: Instant;
  author?: Id;
}

/** The id finds a note that was edited since, and the text one that was typed here or moved by a merge. */
const STANDINGS = `
  SELECT CASE
    WHEN NOT EXISTS (SELECT 1 FROM profiles WHERE id = sent.value ->> 'profile') THEN 'stranger'
    WHEN EXISTS (SELECT 1 FROM notes WHERE id = sent.value ->> 'id') THEN 'known'
    WHEN EXISTS (SELECT 1 FROM notes WHERE profile = sent.value ->> 'profile' AND text = sent.value ->> 'text'
      AND (sent.value ->> 'at' IS NULL OR created = sent.value ->> 'at')) THEN 'known'
    ELSE 'new' END
  FROM jsonb_each({:rows}) AS sent ORDER BY sent.key`;

const INSERT = `
  INSERT INTO notes (id, created, undated, profile, text, kind, author, searchWords)
  SELECT value ->> 'id', coalesce(value ->> 'at', {:now}), value ->> 'at' IS NULL,
    value ->> 'profile', value ->> 'text',
    coalesce(value ->> 'kind', ''), coalesce(value ->> 'author', {:caller}), json_array(value ->> 'words')
  FROM jsonb_each({:rows}) WHERE true ON CONFLICT (id) DO NOTHING`;

const idOf = ({ profile, at, text }: PastNote): Id =>
  pb.$security.sha256(JSON.stringify([profile, at, text])).slice(0, 15);

/** `arriving` are the people whom the same request creates. */
export function compareNotes(
  app: App,
  sent: readonly PastNote[],
  { now, caller }: ImportContext,
  arriving: ReadonlySet<Id> = new Set(),
): Changes {
  const notes = sent.map((note) => ({ ...note, at: note.at || undefined, id: idOf(note) }));
  const standings =
    notes.length > 0 ? selectColumn<string>(app, STANDINGS, { rows: JSON.stringify(notes) }) : [];
  const outcomes = notes.map(({ profile }, index): Outcome => {
    if (standings[index] === 'known') return { result: 'unchanged' };
    return standings[index] === 'new' || arriving.has(profile)
      ? { result: 'created' }
      : refused(UNKNOWN_PERSON);
  });
  const news = notes
    .filter((_, index) => outcomes[index]?.result === 'created')
    .map((note) => ({ ...note, words: searchable(note.text) }));
  return {
    outcomes,
    write(transaction) {
      if (news.length > 0)
        execute(transaction, INSERT, {
          rows: JSON.stringify(news),
          now: toInstant(now.epochMs),
          caller: caller.id,
        });
    },
  };
}

export const importNotes: Importer = {
  checker: checkerOf(PAST_NOTE_RULES, ({ profile, text, at }: Partial<PastNote>, now): Problems => {
    const early = pastTimeProblem(at, now);
    if (!profile || !text) return { text: 'A note needs a person and some text.' };
    return early ? { at: early } : {};
  }),
  compare: (app, rows, context) => compareNotes(app, rows as unknown as PastNote[], context),
};
