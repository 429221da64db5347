// Triggers count the words in use, since collecting them from the profiles would read every row.
import { LISTED_FIELDS, WORDED_FIELDS } from '@/domain/vocabulary';
import { type Call, JsonText } from '@/server/route';
import { selectText } from '@/server/sql';

const COLUMNS = [...LISTED_FIELDS, ...WORDED_FIELDS, 'custom'];
const CUSTOM = 'custom.';
const LONGEST_ANSWER = 100;
const WORDS_A_FIELD = 300;

/** Each custom key has a row under `custom`, and its answers have rows under `custom.KEY`. */
const wordsOf = (row: string): string =>
  [
    ...WORDED_FIELDS.map((field) => `SELECT '${field}' AS field, ${row}.${field} AS word`),
    ...LISTED_FIELDS.map((field) => `SELECT '${field}', value FROM json_each(${row}.${field})`),
    `SELECT 'custom', key FROM json_each(${row}.custom)`,
    `SELECT '${CUSTOM}' || key, value FROM json_each(${row}.custom) WHERE length(value) <= ${LONGEST_ANSWER}`,
  ].join(' UNION ALL ');

const count = (row: string, step: number): string => `
  INSERT INTO _vocabulary SELECT field, word, ${step} FROM (${wordsOf(row)}) WHERE word != ''
  ON CONFLICT DO UPDATE SET uses = uses + excluded.uses`;

const CHANGED = COLUMNS.map((column) => `NEW.${column} IS NOT OLD.${column}`).join(' OR ');

export const VOCABULARY_TRIGGERS = {
  vocabulary_added: `AFTER INSERT ON profiles BEGIN ${count('NEW', 1)}; END`,
  vocabulary_changed: `AFTER UPDATE ON profiles WHEN ${CHANGED} BEGIN ${count('NEW', 1)}; ${count('OLD', -1)}; END`,
  vocabulary_removed: `AFTER DELETE ON profiles BEGIN ${count('OLD', -1)}; END`,
  vocabulary_unused: `AFTER UPDATE ON _vocabulary WHEN NEW.uses <= 0 BEGIN
    DELETE FROM _vocabulary WHERE field = NEW.field AND word = NEW.word; END`,
};

const commonest = (field: string, fewestUses: number): string => `json((
  SELECT json_group_array(word) FROM (
    SELECT word FROM _vocabulary WHERE field = ${field} AND uses >= ${fewestUses}
    ORDER BY uses DESC, word LIMIT ${WORDS_A_FIELD})))`;

const FIELDS = [...LISTED_FIELDS, ...WORDED_FIELDS].map(
  (field) => `'${field}', ${commonest(`'${field}'`, 1)}`,
);

/** A filter's value goes into a URL, so an answer that only one person gave is not offered as one. */
const VOCABULARY = `json_object('fields', json_object(${FIELDS.join(', ')}), 'custom', json((
  SELECT json_group_object(keys.word, ${commonest(`'${CUSTOM}' || keys.word`, 2)})
  FROM (SELECT word FROM _vocabulary WHERE field = 'custom' ORDER BY uses DESC, word LIMIT 100) AS keys)))`;

export const vocabulary = ({ app }: Call): JsonText => new JsonText(selectText(app, VOCABULARY));
