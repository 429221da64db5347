// One document a profile, notes and feedback included, so that "anna cello" finds a name and a note together.

const keyOf = (profile: string): string => `(SELECT key FROM _search_keys WHERE profile = ${profile})`;

const WORDS = `NEW.searchWords ->> 0, NEW.searchWords ->> 1,
  (NEW.searchWords ->> 2) || ' ' || coalesce(NEW.searchWords ->> 3, '')`;

const indexNotes = (row: string): string => `
  UPDATE _search SET notes = (
    SELECT group_concat(coalesce(searchWords ->> 0, text), ' ') FROM (
      SELECT searchWords, text FROM notes WHERE profile = ${row}.profile
      UNION ALL SELECT searchWords, comment FROM feedback WHERE profile = ${row}.profile))
  WHERE rowid = ${keyOf(`${row}.profile`)}`;

export const SEARCH_TRIGGERS = {
  search_profile_added: `AFTER INSERT ON profiles BEGIN
    INSERT INTO _search_keys (profile) VALUES (NEW.id);
    INSERT INTO _search (rowid, name, details, phone) VALUES (${keyOf('NEW.id')}, ${WORDS}); END`,
  search_profile_changed: `AFTER UPDATE OF searchWords ON profiles WHEN NEW.searchWords IS NOT OLD.searchWords BEGIN
    UPDATE _search SET (name, details, phone) = (${WORDS}) WHERE rowid = ${keyOf('NEW.id')}; END`,
  search_profile_removed: `AFTER DELETE ON profiles BEGIN
    DELETE FROM _search WHERE rowid = ${keyOf('OLD.id')};
    DELETE FROM _search_keys WHERE profile = OLD.id; END`,
  search_note_added: `AFTER INSERT ON notes BEGIN ${indexNotes('NEW')}; END`,
  search_note_changed: `AFTER UPDATE ON notes BEGIN ${indexNotes('OLD')}; ${indexNotes('NEW')}; END`,
  search_feedback_added: `AFTER INSERT ON feedback BEGIN ${indexNotes('NEW')}; END`,
  search_feedback_changed: `AFTER UPDATE ON feedback BEGIN ${indexNotes('OLD')}; ${indexNotes('NEW')}; END`,
  search_feedback_removed: `AFTER DELETE ON feedback BEGIN ${indexNotes('OLD')}; END`,
  search_note_removed: `AFTER DELETE ON notes BEGIN ${indexNotes('OLD')}; END`,
};
