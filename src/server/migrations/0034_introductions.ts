import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const ofType = (type: string, ...names: string[]): object[] =>
  names.map((name) => ({ type, name, system: true }));

const SNOOZE = ofType('text', 'snoozedUntil');

const FIELDS = {
  suggestions: [
    ...ofType('text', 'first', 'pitchedBy', 'whyForCustomer', 'whyForCandidate', 'candidateAnswer'),
    ...ofType('date', 'pitchedAt', 'waitingSince', 'remindedAt'),
    ...ofType('json', 'secondDraft'),
    ...ofType('bool', 'unanswered'),
    ...SNOOZE,
  ],
  matches: SNOOZE,
  customers: SNOOZE,
  applications: SNOOZE,
  agency: ofType('bool', 'autoRemind'),
};

migrate((app) => {
  for (const [name, fields] of Object.entries(FIELDS)) {
    const collection = app.findCollectionByNameOrId(name);
    collection.fields.addMarshaledJSON(JSON.stringify(fields));
    app.save(collection);
  }
});
