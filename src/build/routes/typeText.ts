import ts from 'typescript';

/** They are plain strings to the checker, so their names are read from the declaration. */
const NAMED_STRING = /^(readonly )?(Id|Instant|CalendarDate)(\[\])?$/;

/** A named type with more fields than this is given by its name, at the top and further in. */
const MOST_FIELDS = { top: 30, nested: 8 } as const;
const DEEPEST = 3;
const LONGEST_FIELD = 200;

export const isInternal = (symbol: ts.Symbol): boolean =>
  symbol.getJsDocTags().some(({ name }) => name === 'internal');

export const commentOf = (checker: ts.TypeChecker, symbol: ts.Symbol): string =>
  ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');

export const publicFields = (type: ts.Type): ts.Symbol[] =>
  type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)
    ? type.getProperties().filter((field) => !isInternal(field))
    : [];

function fieldText(checker: ts.TypeChecker, field: ts.Symbol, depth: number): string {
  const [declaration] = field.declarations ?? [];
  const declared = (declaration && ts.isPropertySignature(declaration) && declaration.type?.getText()) || '';
  const spelled = typeText(checker, checker.getTypeOfSymbol(field), depth);
  const isTooLong = spelled.length > LONGEST_FIELD && /^[\w[\]<>, ]+$/.test(declared);
  const text = NAMED_STRING.test(declared) || isTooLong ? declared.replace('readonly ', '') : spelled;
  return `${field.name}${field.flags & ts.SymbolFlags.Optional ? '?' : ''}: ${text}`;
}

/** A type on one line, spelled out far enough that a caller need not open the source. */
export function typeText(checker: ts.TypeChecker, type: ts.Type, depth = 0): string {
  const name = checker.typeToString(type).replaceAll('"', "'");
  if (depth > DEEPEST || type.symbol?.name === 'Blob' || checker.isTupleType(type)) return name;
  if (type.isUnion()) {
    const options = type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
    return options
      .map((option) => typeText(checker, option, depth))
      .join(' | ')
      .replace('false | true', 'boolean');
  }
  const entry = type.getNumberIndexType();
  if (entry && checker.isArrayType(type)) {
    const text = typeText(checker, entry, depth);
    return entry.isUnion() ? `(${text})[]` : `${text}[]`;
  }
  const value = type.getStringIndexType();
  if (value) return `Record<string, ${typeText(checker, value, depth + 1)}>`;
  const fields = publicFields(type);
  const isLong = fields.length > (depth === 0 ? MOST_FIELDS.top : MOST_FIELDS.nested);
  if (fields.length === 0 || (isLong && !name.includes('{'))) return name;
  return `{ ${fields.map((field) => fieldText(checker, field, depth + 1)).join(', ')} }`;
}
