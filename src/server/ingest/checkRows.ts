import { checkFields, type FieldRules, type Problems, shortcutOf } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { isObject } from '@/server/http';

type Checked = ReturnType<typeof checkFields>;

/** Adds one row's problems under keys such as `swipes.3.target`. */
export function addProblems(all: Problems, list: string, index: number, problems: Problems): void {
  for (const field in problems) all[`${list}.${index}.${field}`] = problems[field] ?? '';
}

/** `checkFields` for the rows of one request. Most values that need a schema recur, and meet it only once. */
export function rowChecker(rules: FieldRules): (row: Values) => Checked {
  const checks = new Map(
    Object.entries(rules).map(([field, rule]) => [
      field,
      { shortcut: shortcutOf(rule), results: new Map<string, Checked>() },
    ]),
  );
  return (row) => {
    const values: Values = {};
    const problems: Problems = {};
    for (const field in row) {
      const check = checks.get(field);
      if (!check) continue;
      const sent = row[field];
      const everyday = check.shortcut(sent);
      if (everyday !== undefined) {
        values[field] = everyday;
        continue;
      }
      const key = JSON.stringify(sent);
      let result = check.results.get(key);
      if (!result) check.results.set(key, (result = checkFields(rules, { [field]: sent })));
      const problem = result.problems[field];
      if (problem) problems[field] = problem;
      else values[field] = result.values[field];
    }
    return { values, problems };
  };
}

/** Each row's well-formed fields. Whatever is wrong with the rows goes into `problems`. */
export function checkRows(
  list: string,
  rows: readonly unknown[],
  rules: FieldRules,
  problems: Problems,
  checkWhole?: (values: Values) => Problems,
): Values[] {
  const check = rowChecker(rules);
  return rows.map((row, index) => {
    if (!isObject(row)) {
      problems[`${list}.${index}`] = 'Must be an object.';
      return {};
    }
    const checked = check(row);
    // A field's own reason comes last, so that it replaces "is missing" for a field that is malformed.
    if (checkWhole) addProblems(problems, list, index, checkWhole(checked.values));
    addProblems(problems, list, index, checked.problems);
    return checked.values;
  });
}
