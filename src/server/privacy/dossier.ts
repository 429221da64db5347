import { cardNameOf } from '@/domain/cardName';
import { type AnyRow, definitionOf } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import { formatAmount } from '@/domain/money/amount';
import { isAmountField } from '@/domain/money/records';
import { redactor } from '@/domain/privacy/mentions';
import { isKnown } from '@/domain/privacy/mergedProfile';
import type { Dossier } from '@/domain/privacy/requests';
import type { Profile } from '@/domain/profile';
import { toInstant } from '@/domain/time';
import { sameValue, type Values } from '@/domain/values';
import { agencyCurrency } from '@/server/money/books';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { findRow } from '@/server/rows';
import { selectColumn, selectText } from '@/server/sql';
import { applicationsOf } from './applications';
import { formerNotes, formerValues, identitiesOf, peopleLikelyIn } from './identities';
import { type Referrer, referrersOf, rowsNaming } from './references';

/** Someone stops being "dating" when the other side is not keen, so `availability` would give that verdict away. */
const OF_OTHERS_OR_OURS = ['id', 'photos', 'neverIntroduce', 'availability'];

const WAITING_PHOTOS = `SELECT id FROM requests WHERE profile = {:profile} AND photo != '' ORDER BY rowid`;

const only = (row: Values, keep: (field: string) => boolean): Values =>
  Object.fromEntries(Object.entries(row).filter(([field]) => keep(field)));

/** The profiles that share a row with the person, and so are likely to be named in what was written. */
function acquaintances(app: App, { id, neverIntroduce }: Profile, referrers: Referrer[]): Set<Id> {
  const named = referrers.flatMap(({ name, people }) =>
    people.length < 2
      ? []
      : rowsNaming(app, name, people, [id]).flatMap((row) => people.map((field) => row[field])),
  );
  return new Set([...(named as Id[]), ...neverIntroduce].filter((other) => other && other !== id));
}

/** What the log still holds of values that were since corrected, or that a merge left behind. */
const earlierValues = (app: App, profile: Profile): Values[] =>
  formerValues(app, profile.id)
    .map((version) =>
      only(
        version,
        (field) =>
          ![...OF_OTHERS_OR_OURS, 'created'].includes(field) &&
          isKnown(version[field]) &&
          !sameValue(version[field], profile[field as keyof Profile]),
      ),
    )
    .filter((version) => Object.keys(version).length > 1);

/** A seat holds both guests' notes, in fields that no other read returns. */
const scorecardNotes = (app: App, guest: Id): Values[] =>
  selectColumn<string>(
    app,
    'SELECT iif(a = {:guest}, noteA, noteB) FROM seats WHERE a = {:guest} OR b = {:guest} ORDER BY rowid',
    { guest },
  ).flatMap((text) => (text ? [{ text }] : []));

export function dossierOf(app: App, profile: Profile): Dossier {
  const referrers = referrersOf(app);
  const others = acquaintances(app, profile, referrers);
  const own = identitiesOf(app, [profile.id]);
  const firstName = (id: unknown): string =>
    others.has(id as Id) ? cardNameOf(findRow(app, 'profiles', id as Id)) : '';

  const currency = agencyCurrency(app);
  const inWords = (field: string, value: unknown): unknown =>
    isAmountField(field) ? formatAmount(Number(value), currency) : value;

  function sectionOf({ name, people, references }: Referrer): Dossier['sections'] {
    const definition = definitionOf(name);
    const download = definition?.download;
    // Of a collection that an admin added, a row is the person's own if it is about nobody else.
    if (!definition && people.length === 1) {
      const plain = (row: AnyRow): Values => only(row, (field) => !['id', ...references].includes(field));
      return [{ heading: name, rows: rowsNaming(app, name, people, [profile.id]).map(plain) }];
    }
    if (!download) return [];
    const rows = rowsNaming(app, name, download.own, [profile.id]).map((row) => ({
      ...Object.fromEntries(download.fields.map((field) => [field, inWords(field, row[field])])),
      ...(download.namesOther && { with: people.map((field) => firstName(row[field])).join('') }),
    }));
    return [{ heading: download.heading, rows }];
  }

  const applications = applicationsOf(app, own);
  const sections = [
    ...referrers.flatMap(sectionOf),
    {
      heading: 'Your application',
      rows: applications.map(({ created, answers }) => ({ created, ...answers })),
    },
    { heading: 'Your notes from evenings', rows: scorecardNotes(app, profile.id) },
    { heading: 'Earlier values', rows: earlierValues(app, profile) },
    { heading: 'Earlier notes', rows: formerNotes(app, profile.id) },
  ];
  const mentioned = peopleLikelyIn(app, JSON.stringify([profile, sections]).replace(/\\[nrt]/g, ' '));
  const theirs = identitiesOf(app, [...others, ...mentioned]);
  const redact = redactor(theirs, own, '[another person]');
  return {
    agency: selectText(app, 'SELECT name FROM agency'),
    made: toInstant(nowMs()),
    profile: redact({
      ...only({ ...profile }, (field) => !OF_OTHERS_OR_OURS.includes(field)),
      // The list may be the agency's, and name people whom this person has never heard of.
      peopleNeverToIntroduce: profile.neverIntroduce.length,
    }) as Values,
    photos: profile.photos,
    waitingPhotos: selectColumn(app, WAITING_PHOTOS, { profile: profile.id }),
    contracts: rowsNaming(app, 'sales', ['profile'], [profile.id]).flatMap(({ id, contract }) =>
      contract ? [{ record: id, name: contract as string }] : [],
    ),
    sections: redact(sections.filter(({ rows }) => rows.length > 0)) as Dossier['sections'],
  };
}
