import ts from 'typescript';
import { compatOf, type Use } from './features';

function ancestry(type: ts.Type): string[] {
  if (type.isUnion()) return type.types.flatMap(ancestry);
  const name = type.getSymbol()?.name;
  return [...(name ? [name] : []), ...(type.getBaseTypes() ?? []).flatMap(ancestry)];
}

/** The paths under which MDN's data may list a name from TypeScript's own libraries. */
function candidates(name: ts.Identifier, checker: ts.TypeChecker): string[] {
  const { parent, text } = name;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== name)
    return [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
  const holder = parent.expression.getText();
  const types = ancestry(
    checker.getApparentType(checker.getTypeAtLocation(parent.expression).getNonNullableType()),
  );
  return [
    `api.${holder}.${text}_static`,
    `javascript.builtins.${holder}.${text}`,
    ...types.flatMap((type) => [
      `api.${type}.${text}`,
      `javascript.builtins.${type.replace('Readonly', '')}.${text}`,
      `javascript.builtins.Intl.${type}.${text}`,
    ]),
  ];
}

/** An option of `Intl` that a browser lacks throws, or is ignored. */
function intlOption({ name, initializer, parent }: ts.PropertyAssignment): string | undefined {
  const call = parent.parent;
  const [, type] = (ts.isNewExpression(call) && /^Intl\.(\w+)$/.exec(call.expression.getText())) || [];
  if (!type) return undefined;
  const option = `javascript.builtins.Intl.${type}.${type}.options_parameter.options_${name.getText()}_parameter`;
  return /Offset|Generic/.test(initializer.getText()) ? `${option}.extended_values` : option;
}

/** The browser's own objects and members that a file uses. Types tell `list.at` from any other `at`. */
export function scriptUses(file: ts.SourceFile, program: ts.Program): Use[] {
  const checker = program.getTypeChecker();
  const isBuiltIn = (name: ts.Identifier): boolean =>
    (checker.getSymbolAtLocation(name)?.declarations ?? []).some((declaration) =>
      program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );
  const uses: Use[] = [];
  function visit(node: ts.Node): void {
    if (ts.isPartOfTypeNode(node)) return;
    const feature = ts.isPropertyAssignment(node)
      ? intlOption(node)
      : ts.isIdentifier(node) && isBuiltIn(node) && candidates(node, checker).find(compatOf);
    if (feature) uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
    ts.forEachChild(node, visit);
  }
  visit(file);
  return uses;
}
