import type { Id } from '@/domain/ids';
import { emailsIn, type Identity, spellingsOf } from '@/domain/privacy/mentions';
import { wordsOf } from '@/domain/privacy/nameMentions';
import { phoneEndingsIn } from '@/domain/privacy/phoneMentions';
import { isCopyOf } from '@/domain/privacy/samePerson';
import { fold } from '@/domain/text';
import type { Values } from '@/domain/values';
import { AMONG_IDS } from '@/server/bulk';
import type { App } from '@/server/pocketbase';
import { endOfPhone } from '@/server/profiles/searchQuery';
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

const twinsOf = (app: App, profile: Id): Id[] =>
  selectColumn(app, 'SELECT twin FROM merges WHERE profile = {:profile}', { profile });

/** What each change to the person's own profile, or a twin's, replaced, with the time of the change. */
export const formerValues = (app: App, person: Id): Values[] =>
  selectJson(
    app,
    `SELECT json_group_array(json_set("before", '$.until', at)) FROM _event_people CROSS JOIN events USING (seq)
     WHERE person = {:person} AND +type GLOB 'profile.*' AND "before" IS NOT NULL`,
    { person },
  ) ?? [];

const IDENTITY: readonly (keyof Identity)[] = ['ref', 'name', 'email', 'phone', 'gender', 'birthDate'];

/** The patch drops the fields that an event does not hold. */
const IDENTITIES = `
  SELECT json_group_array(json(identity)) FROM (
    SELECT DISTINCT json_patch('{}', json_object(${IDENTITY.map((field) => `'${field}', iif(earlier, "before", data) ->> '${field}'`).join(', ')})) AS identity
    FROM _event_people CROSS JOIN events USING (seq) CROSS JOIN (SELECT false AS earlier UNION ALL SELECT true)
    WHERE person ${AMONG_IDS} AND +type GLOB 'profile.*')`;

/** Every name and contact that the people have had, those of merged twins included. */
export const identitiesOf = (app: App, people: readonly Id[]): Identity[] =>
  selectJson(app, IDENTITIES, { ids: JSON.stringify(people) }) ?? [];

/** Deleted profiles of the same person under other ids, as an import leaves that was undone and repeated. */
function deletedCopies(app: App, identities: readonly Identity[], scans: Scans): Id[] {
  const sieve = sieveFor(identities);
  const parameters = { ...sieve.parameters, refs: JSON.stringify(spellingsOf(identities, 'ref')) };
  const texts = ['name', 'email', 'phone'].map((field) => `"before" ->> '${field}'`);
  const condition = `type = 'profile.deleted' AND "before" IS NOT NULL
    AND ("before" ->> 'ref' IN (SELECT value FROM json_each({:refs})) OR ${sieve.passes(texts)})`;
  const query = `SELECT json_group_array(json_array(record, json("before"))) FROM events
    WHERE ${scans.where(app, { collection: 'profiles', reads: 'events', condition, parameters })}
      AND record NOT IN (SELECT id FROM profiles) AND record NOT IN (SELECT twin FROM merges)`;
  const deleted = selectJson<[Id, Identity][]>(app, query, parameters) ?? [];
  return deleted.filter(([, was]) => isCopyOf(was, identities)).map(([id]) => id);
}

/** The ids under which the log knows the person. */
export function idsOf(app: App, profile: Id, scans: Scans): Id[] {
  const copies = deletedCopies(app, identitiesOf(app, [profile]), scans);
  return [...new Set([profile, ...twinsOf(app, profile), ...copies])];
}

/** From here on, scripts put no gap between words, so a name may begin at any character. */
const FIRST_UNSPACED = '\u3040';

/** Each part reads an index. A space sorts just before `!`, so the first finds the names that begin with a whole word. */
const LIKELY_PEOPLE = `
  SELECT profiles.id FROM json_each({:words}) AS word CROSS JOIN profiles
    ON sortName >= word.value AND sortName < word.value || iif(word.value < '${FIRST_UNSPACED}', '!', char(0x10ffff))
    WHERE instr({:folded}, sortName)
  UNION SELECT id FROM profiles WHERE email IN (SELECT value FROM json_each({:emails}))
  UNION SELECT profile FROM json_each({:phones}) AS ending CROSS JOIN _search(ending.value) AS hit
    CROSS JOIN _search_keys ON _search_keys.key = hit.rowid`;

/** Those in the pool whose name, email or phone may stand in the text. */
export function peopleLikelyIn(app: App, text: string): Id[] {
  const folded = fold(text);
  const initials = [...new Set(folded)].filter((character) => character >= FIRST_UNSPACED);
  const words = new Set([...wordsOf(folded), ...folded.split(/[\s"]+/), ...initials]);
  return selectColumn(app, LIKELY_PEOPLE, {
    folded,
    words: JSON.stringify([...words].filter(Boolean)),
    emails: JSON.stringify(emailsIn(text)),
    phones: JSON.stringify(phoneEndingsIn(text).map(endOfPhone)),
  });
}
