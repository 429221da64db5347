import { checkFields, type FieldRules, type Problems } from '@/domain/validation/rules';
import type { Values } from '@/domain/write';
import { isObject } from '@/server/http';

/** Adds one row's problems under keys such as `swipes.3.target`. */
export function addProblems(all: Problems, list: string, index: number, problems: Problems): void {
  for (const field in problems) all[`${list}.${index}.${field}`] = problems[field] ?? '';
}

/** Each row's well-formed fields. Whatever is wrong with the rows goes into `problems`. */
export function checkRows(
  list: string,
  rows: readonly unknown[],
  rules: FieldRules,
  problems: Problems,
  checkWhole?: (values: Values) => Problems,
): Values[] {
  return rows.map((row, index) => {
    if (!isObject(row)) {
      problems[`${list}.${index}`] = 'Must be an object.';
      return {};
    }
    const checked = checkFields(rules, row);
    // A field's own reason comes last, so that it replaces "is missing" for a field that is malformed.
    addProblems(problems, list, index, { ...checkWhole?.(checked.values), ...checked.problems });
    return checked.values;
  });
}
