import { type Id, newId } from '@/domain/ids';
import type { Note } from '@/domain/note';
import { useWrite } from '@/records/useWrite';
import { usePerson } from '@/store/hooks';

const DONE: Record<Note['kind'], string> = {
  '': 'Note saved',
  call: 'Call logged',
  interview: 'Interview saved',
};

/** Resolves to whether the note was saved, or waits on this device. */
export function useAddNote(profile: Id): (kind: Note['kind'], text: string) => Promise<boolean> {
  const [submit] = useWrite();
  const name = usePerson(profile)?.name ?? 'someone';
  return (kind, text) =>
    submit(
      { kind: 'create', collection: 'notes', record: newId(), values: { profile, kind, text } },
      { label: kind === 'call' ? `Log a call with ${name}` : `Save a note about ${name}`, done: DONE[kind] },
    );
}
