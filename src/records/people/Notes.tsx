import DeleteOutlined from '@ant-design/icons/DeleteOutlined';
import EditOutlined from '@ant-design/icons/EditOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS, OWNERS } from '@/domain/account';
import { type Id, newId } from '@/domain/ids';
import { LONGEST_NOTE, type Note } from '@/domain/note';
import { capitalise } from '@/domain/text';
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
import { notesOn } from './queries';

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

/** A note's words, which its author or an owner can change. */
export function NoteText({ note }: { note: Note }): ReactNode {
  const { id: record, profile, kind, text, author } = note;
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
        undo: { kind: 'create', collection, record, values: { profile, kind, text } },
      },
    );
  return (
    <div className={styles.note}>
      {mayChange && !draft && (
        <span>
          <Button
            type="text"
            aria-label="Edit this note"
            icon={<EditOutlined aria-hidden />}
            onClick={() => setDraft({ text, seen: text })}
          />
          <Button
            type="text"
            aria-label="Delete this note"
            icon={<DeleteOutlined aria-hidden />}
            onClick={remove}
          />
        </span>
      )}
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
    </div>
  );
}

/** What staff have written about one person, newest first. */
export function Notes({ profile }: { profile: Id }): ReactNode {
  const [perPage, setPerPage] = useState(NOTES_A_STEP);
  const view = useRows(notesOn(profile, perPage));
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
          <li key={note.id}>
            <header>
              {note.author && <PersonChip id={note.author} staff />}
              <small>
                {note.kind && `${capitalise(note.kind)}, `}
                {note.undated && 'Imported '}
                <RelativeTime at={note.created} />
              </small>
            </header>
            <NoteText note={note} />
          </li>
        ))}
      </ol>
      {view.isPartial && <small>{OFFLINE_MESSAGES.restNeverStored}</small>}
      {view.hasMore && <Button onClick={() => setPerPage(perPage + NOTES_A_STEP)}>Show earlier</Button>}
    </div>
  );
}
