import { additionsTo } from '@/domain/accepting';
import { AGENCY_ID } from '@/domain/agency';
import { CONSENT_SOURCE, JOIN_PHOTOS } from '@/domain/applications';
import type { Id } from '@/domain/ids';
import { LONGEST_NOTE } from '@/domain/note';
import { MOST_PHOTOS, type Profile } from '@/domain/profile';
import { toEpochMs } from '@/domain/time';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { emptyValues, id, listOfValues, optionalId, text, trueOrFalse } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { Acceptance } from '@/protocol/applications';
import { updateAll } from '@/server/bulk';
import { agencyDayAt } from '@/server/clock';
import { readAll, readFields, type Unchecked } from '@/server/http';
import { openLead } from '@/server/leads/openLead';
import { copyPhotos } from '@/server/privacy/storage';
import { readQuestions } from '@/server/profiles/questions';
import { refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { createRow, deleteRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

function readAcceptance(sent: Unchecked<Acceptance>): Acceptance {
  const { application, profile } = readAll<Acceptance>({ application: id, profile: optionalId }, sent);
  const rules = { photos: listOfValues(text(100), JOIN_PHOTOS.most), lead: trueOrFalse };
  return { ...readFields<Acceptance>(rules, sent), application, profile };
}

export function accept(writer: Writer, sent: Unchecked<Acceptance>): { profile: Id } {
  const { app } = writer;
  const { application, profile: known, photos: chosen, lead } = readAcceptance(sent);
  const { answers, created = '', photos: offered = [] } = findRow(app, 'applications', application) ?? {};
  if (!answers) refuseFields({ application: 'This application has already been accepted or rejected.' });
  const held = known
    ? (findRow(app, 'profiles', known) ?? refuseFields({ profile: UNKNOWN_PERSON }))
    : ({ ...emptyValues(PROFILE_RULES), photos: [] } as unknown as Profile);
  const photos = offered.filter((name) => chosen?.includes(name) ?? !known);
  if (held.photos.length + photos.length > MOST_PHOTOS)
    refuseFields({ photos: `A profile holds ${MOST_PHOTOS} photos. Keep fewer of these.` });

  const units = findRow(app, 'agency', AGENCY_ID)?.units || 'metric';
  const { values, notes } = additionsTo(held, answers, readQuestions(app), units);
  if (known) updateRow(writer, 'profiles', known, values);
  const profile = known || createRow(writer, 'profiles', values);
  for (const note of notes)
    for (let at = 0; at < note.length; at += LONGEST_NOTE)
      createRow(writer, 'notes', { profile, text: note.slice(at, at + LONGEST_NOTE) });
  if (lead) {
    const leadOn = agencyDayAt(app, Math.min(toEpochMs(created), writer.now.epochMs));
    openLead(writer, { profile, source: answers.source || CONSENT_SOURCE, leadOn });
    createRow(writer, 'tasks', { profile, title: 'Call about their application' });
  }
  deleteRow(writer, 'applications', application);
  if (photos.length > 0) {
    updateAll(app, 'profiles', [{ id: profile, photos: [...held.photos, ...photos] }]);
    // The application's own files stay until the commit.
    copyPhotos(app, photos, application, profile, 'applications');
  }
  return { profile };
}
