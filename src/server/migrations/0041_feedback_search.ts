import type { Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;

const SEARCH_WORDS = { type: 'json', name: 'searchWords', hidden: true, system: true };

const INDEX_COMMENTS = `
  UPDATE _search SET notes = coalesce(notes, '') || ' ' || said.comments
  FROM (
    SELECT key, group_concat(comment, ' ') AS comments FROM feedback JOIN _search_keys USING (profile) GROUP BY key
  ) AS said WHERE _search.rowid = said.key`;

migrate((app) => {
  const feedback = app.findCollectionByNameOrId('feedback');
  feedback.fields.addMarshaledJSON(JSON.stringify([SEARCH_WORDS]));
  app.save(feedback);
  app.db().newQuery(INDEX_COMMENTS).execute();
});
