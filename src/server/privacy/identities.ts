import type { Id } from '@/domain/ids';
import { emailsIn, type Identity, spellingsOf } from '@/domain/privacy/mentions';
import { wordsOf } from '@/domain/privacy/nameMentions';
import { isCopyOf } from '@/domain/privacy/samePerson';
import { fold } from '@/domain/text';
import type { Values } from '@/domain/values';
import type { App } from '@/server/pocketbase';
import { selectColumn, selectJson } from '@/server/sql';
import type { Scans } from './scans';
import { sieveFor } from './sieve';

/** The text of each note about the person that was since edited or deleted. */
export const formerNotes = (app: App, person: Id): Values[] =>
  selectJson(
    app,
    `SELECT json_group_array(json_object('until', at, 'text', "before" ->> 'text'))
     FROM _event_people CROSS JOIN events USING (seq)
     WHERE person = {:person} AND +type GLOB 'note.*' AND "before" ->> 'text' != ''`,
    { person },
  ) ?? [];

export const twinsOf = (app: App, profile: Id): Id[] =>
  selectColumn(app, 'SELECT twin FROM merges WHERE profile = {:profile}', { profile });

/** One side of each event about the person's own profile, or a twin's, with the event's time. */
export const profileVersions = (app: App, person: Id, side: 'data' | 'before'): (Identity & Values)[] =>
  selectJson(
    app,
    `SELECT json_group_array(json_set("${side}", '$.until', at)) FROM _event_people CROSS JOIN events USING (seq)
     WHERE person = {:person} AND +type GLOB 'profile.*' AND "${side}" IS NOT NULL`,
    { person },
  ) ?? [];

/** Every name and contact that the person has had, those of merged twins included. */
export const identitiesOf = (app: App, person: Id): Identity[] => [
  ...profileVersions(app, person, 'data'),
  ...profileVersions(app, person, 'before'),
];

/** Deleted profiles of the same person under other ids, as an import leaves that was undone and repeated. */
function deletedCopies(app: App, identities: readonly Identity[], scans: Scans): Id[] {
  const sieve = sieveFor(identities);
  const parameters = { ...sieve.parameters, refs: JSON.stringify(spellingsOf(identities, 'ref')) };
  const text = `concat_ws(' ', "before" ->> 'name', "before" ->> 'email', "before" ->> 'phone')`;
  const condition = `type = 'profile.deleted' AND "before" IS NOT NULL
    AND ("before" ->> 'ref' IN (SELECT value FROM json_each({:refs})) OR ${sieve.passes(text)})`;
  const query = `SELECT json_group_array(json_array(record, json("before"))) FROM events
    WHERE ${scans.where(app, { table: 'events', condition, parameters })}
      AND record NOT IN (SELECT id FROM profiles) AND record NOT IN (SELECT twin FROM merges)`;
  const deleted = selectJson<[Id, Identity][]>(app, query, parameters) ?? [];
  return deleted.filter(([, was]) => isCopyOf(was, identities)).map(([id]) => id);
}

/** The ids under which the log knows the person. */
export function idsOf(app: App, profile: Id, scans: Scans): Id[] {
  const copies = deletedCopies(app, identitiesOf(app, profile), scans);
  return [...new Set([profile, ...twinsOf(app, profile), ...copies])];
}

/** Those in the pool whose name, email or phone may stand in the text. */
export function peopleLikelyIn(app: App, text: string): Id[] {
  const folded = fold(text);
  const firstWord = `substr(sortName, 1, instr(sortName || ' ', ' ') - 1)`;
  const query = `SELECT id FROM profiles
    WHERE ${firstWord} IN (SELECT value FROM json_each({:words})) AND instr({:folded}, sortName)
      OR unicode(sortName) >= 0x3040 AND instr({:folded}, sortName)
      OR email IN (SELECT value FROM json_each({:emails}))
      OR phone != '' AND instr({:digits}, searchWords ->> 2)`;
  return selectColumn(app, query, {
    folded,
    words: JSON.stringify([...new Set([...wordsOf(folded), ...folded.split(/[\s"]+/)])]),
    emails: JSON.stringify(emailsIn(text)),
    // The index keeps a number's last digits backwards.
    digits: text.replace(/\D/g, '').split('').reverse().join(''),
  });
}
