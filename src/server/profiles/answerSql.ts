// The SQL twins of `domain/customAnswers.ts`. Each takes SQL for an answer, and gives NULL when it is unknown.

export const numberSql = (answer: string): string => {
  const digits = `substr(${answer}, 1 + (${answer} GLOB '-*'))`;
  // Most answers are whole numbers, and this test spares them the patterns.
  const isWhole = `CAST(CAST(${answer} AS INTEGER) AS TEXT) = ${answer}`;
  const isDecimal = `${digits} GLOB '[0-9]*' AND ${answer} GLOB '*[0-9]'
    AND ${digits} NOT GLOB '*[^0-9.]*' AND ${answer} NOT GLOB '*.*.*'`;
  return `iif(length(${answer}) <= 15 AND (${isWhole} OR ${isDecimal}), CAST(${answer} AS REAL), NULL)`;
};

/** Without a modifier, some versions of SQLite let February 30 through. */
export const dateSql = (answer: string): string =>
  `iif(date(${answer}, '+0 days') = ${answer}, ${answer}, NULL)`;

/** Each choice between semicolons, so that `instr` finds one choice, in this form too, among several. */
export const choicesSql = (answer: string): string => `(';' || replace(${answer}, '; ', ';') || ';')`;
