import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

// All start empty: a stored field keeps the type that its options imply, and no client sees it.
const FIELDS = [
  ...['type', 'prompt', 'section'].map((name) => ({ type: 'text', name })),
  { type: 'number', name: 'position' },
  ...['onJoinForm', 'required', 'onCard'].map((name) => ({ type: 'bool', name })),
];

migrate((app) => {
  const questions = app.findCollectionByNameOrId('customFields');
  questions.fields.addMarshaledJSON(JSON.stringify(FIELDS.map((field) => ({ ...field, system: true }))));
  app.save(questions);
});
