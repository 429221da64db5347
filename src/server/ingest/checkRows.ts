import { checkFields, type FieldRules, type Problems } from '@/domain/validation/rules';
import type { Values } from '@/domain/write';
import { isObject } from '@/server/http';

type Checked = ReturnType<typeof checkFields>;

/** Adds one row's problems under keys such as `swipes.3.target`. */
export function addProblems(all: Problems, list: string, index: number, problems: Problems): void {
  for (const field in problems) all[`${list}.${index}.${field}`] = problems[field] ?? '';
}

/** `checkFields` for the rows of one request. Most values recur, and each is checked only once. */
export function rowChecker(rules: FieldRules): (row: Values) => Checked {
  const seen = new Map(Object.keys(rules).map((field) => [field, new Map<unknown, Checked>()]));
  return (row) => {
    const checked: Checked = { values: {}, problems: {} };
    for (const field in row) {
      const results = seen.get(field);
      if (!results) continue;
      const sent = row[field];
      const key =
        typeof sent === 'string' ? `"${sent}` : typeof sent === 'number' ? sent : JSON.stringify(sent);
      let result = results.get(key);
      if (!result) results.set(key, (result = checkFields(rules, { [field]: sent })));
      const problem = result.problems[field];
      if (problem) checked.problems[field] = problem;
      else checked.values[field] = result.values[field];
    }
    return checked;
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
    addProblems(problems, list, index, { ...checkWhole?.(checked.values), ...checked.problems });
    return checked.values;
  });
}
