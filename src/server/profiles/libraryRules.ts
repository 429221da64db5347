import { OWNERS } from '@/domain/account';
import { type Note, NOTE_RULES } from '@/domain/note';
import { SAVED_VIEW_RULES } from '@/domain/savedView';
import { searchable } from '@/domain/search';
import { hasRole } from '@/server/caller';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { deletedRow } from '@/server/writes/deletedRows';
import type { WriteContext, WriteRules } from '@/server/writes/writeRules';
import { unknownPeople } from './unknownPeople';

function refuseOthersNote({ caller, stored }: WriteContext<Note>): void {
  if (stored && stored.author !== caller.id && !hasRole(caller, OWNERS))
    refuse(403, 'Only its author or an owner can change a note.');
}

export const noteRules: WriteRules<'notes'> = {
  collection: 'notes',
  fields: NOTE_RULES,
  fixed: ['profile', 'author'],
  review(context) {
    const { app, caller, row, stored } = context;
    refuseOthersNote(context);
    if (!row.text && row.kind !== 'call') refuseFields({ text: 'A note needs some text.' });
    refuseAny(unknownPeople(app, { profile: row.profile }));
    // Undoing a deletion sends the same note again.
    const deleted = stored ? undefined : deletedRow(app, 'notes', row.id, row.profile);
    const earlier = stored ?? (deleted?.text === row.text ? deleted : undefined);
    const origin = earlier ? { author: earlier.author, created: earlier.created } : { author: caller.id };
    return { ...origin, undated: earlier?.undated ?? false, searchWords: [searchable(row.text)] };
  },
  beforeDelete: refuseOthersNote,
};

export const savedViewRules: WriteRules<'savedViews'> = {
  collection: 'savedViews',
  fields: SAVED_VIEW_RULES,
  fixed: ['list'],
  review: ({ row }) => (row.name ? undefined : refuseFields({ name: 'A view needs a name.' })),
};
