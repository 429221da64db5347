import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS, OWNERS } from '@/domain/account';
import { type Id, newId } from '@/domain/ids';
import { LONGEST_NOTE, type Note } from '@/domain/note';
import { is } from '@/domain/query';
import type { Intent } from '@/domain/write';
import { OFFLINE_MESSAGES } from '@/protocol/messages';
import { useWrite } from '@/records/useWrite';
import { useAppSelector, useMay, usePerson, useRows } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { useDraft } from '@/store/useDraft';
import { Field } from '@/ui/form/Field';
import { LongTextInput } from '@/ui/form/inputs';
import { useHeld } from '@/ui/live/useHeld';
import { formatNumber } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import { RelativeTime } from '@/ui/time/Times';
import styles from './Profile.module.css';

const collection = 'notes';
const NOTES_A_STEP = 30;

interface WriterProps {
  label: string;
  profile: Id;
  text: string;
  onText: (text: string | undefined) => void;
  intent: () => Intent;
  cancellable?: boolean;
}

function NoteWriter({ label, profile, text, onText, intent, cancellable }: WriterProps): ReactNode {
  const [submit] = useWrite();
  const name = usePerson(profile)?.name ?? 'someone';
  const [saving, setSaving] = useState(false);
  const problem =
    text.length > LONGEST_NOTE ? `A note holds ${formatNumber(LONGEST_NOTE)} characters.` : undefined;
  async function save(): Promise<void> {
    setSaving(true);
    if (await submit(intent(), { label: `Save a note about ${name}`, done: 'Note saved' })) onText(undefined);
    setSaving(false);
  }
  return (
    <div>
      <Field label={label} problem={problem}>
        {(wiring) => <LongTextInput {...wiring} disabled={saving} value={text} onChange={onText} />}
      </Field>
      <div className={styles.tags}>
        <Button loading={saving} disabled={!text.trim() || problem !== undefined} onClick={() => void save()}>
          Save note
        </Button>
        {cancellable && (
          <Button type="text" onClick={() => onText(undefined)}>
            Cancel
          </Button>
        )}
      </div>
    </div>
  );
}

function NoteEntry({ note }: { note: Note }): ReactNode {
  const { id: record, profile, text, author } = note;
  const [draft, setDraft] = useDraft<{ text: string; seen: string }>(`notes/${record}`);
  const [submit] = useWrite();
  const isMine = useAppSelector(selectAccount)?.id === author;
  const mayChange = useMay(isMine ? EDITORS : OWNERS);
  const remove = (): void =>
    void submit(
      { kind: 'delete', collection, record },
      {
        label: 'Delete a note',
        done: 'Note deleted',
        undo: { kind: 'create', collection, record, values: { profile, text } },
      },
    );
  return (
    <li>
      <header>
        {author && <PersonChip id={author} staff />}
        <small>
          {note.undated && 'Imported '}
          <RelativeTime at={note.created} />
        </small>
        {mayChange && !draft && (
          <>
            <Button type="text" aria-label="Edit this note" onClick={() => setDraft({ text, seen: text })}>
              Edit
            </Button>
            <Button type="text" aria-label="Delete this note" onClick={remove}>
              Delete
            </Button>
          </>
        )}
      </header>
      {(!draft || draft.seen !== text) && (
        <p className={styles.prose} dir="auto">
          {text}
        </p>
      )}
      {draft && (
        <NoteWriter
          label={
            draft.seen === text ? 'Note' : 'Someone changed it to the above meanwhile. Saving replaces that'
          }
          cancellable
          profile={profile}
          text={draft.text}
          onText={(typed) => setDraft(typed === undefined ? undefined : { ...draft, text: typed })}
          intent={() => ({
            kind: 'update',
            collection,
            record,
            values: { text: draft.text },
            expected: { text },
          })}
        />
      )}
    </li>
  );
}

/** What staff have written about one person, newest first. */
export function Notes({ profile }: { profile: Id }): ReactNode {
  const [perPage, setPerPage] = useState(NOTES_A_STEP);
  const view = useRows({ collection, where: [is('profile', profile)], sort: ['-created'], perPage });
  const rows = useHeld(view.rows, view.rows === null);
  const [text = '', setText] = useDraft<string>(`notes/new/${profile}`);
  return (
    <div className={styles.stack}>
      {useMay(EDITORS) && (
        <NoteWriter
          label="New note"
          profile={profile}
          text={text}
          onText={(typed) => setText(typed || undefined)}
          intent={() => ({ kind: 'create', collection, record: newId(), values: { profile, text } })}
        />
      )}
      {!rows && <Awaited what="The notes" failure={view.failure} rows={3} />}
      {rows?.length === 0 && (
        <Empty title="No notes yet">Only staff see notes, and the search finds them.</Empty>
      )}
      <ol className={styles.notes} aria-label="Notes">
        {rows?.map((note) => (
          <NoteEntry key={note.id} note={note} />
        ))}
      </ol>
      {view.isPartial && <small>{OFFLINE_MESSAGES.restNeverStored}</small>}
      {view.hasMore && <Button onClick={() => setPerPage(perPage + NOTES_A_STEP)}>Show earlier</Button>}
    </div>
  );
}
