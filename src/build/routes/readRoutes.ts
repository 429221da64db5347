import path from 'node:path';
import ts from 'typescript';
import type { Endpoint } from '@/protocol/endpoint';
import { commentOf, isInternal, publicFields, typeText } from './typeText';

export interface Shape {
  /** Empty when there is nothing to send, or nothing to read. */
  text: string;
  /** The fields that have a comment. */
  notes: { field: string; comment: string }[];
}

export interface Route extends Endpoint {
  area: string;
  comment: string;
  request: Shape;
  reply: Shape;
}

function shapeOf(checker: ts.TypeChecker, type: ts.Type): Shape {
  const text = typeText(checker, type);
  if (['void', 'never', 'object'].includes(text)) return { text: '', notes: [] };
  const notes = (text.startsWith('{') ? publicFields(type) : [])
    .map((field) => ({ field: field.name, comment: commentOf(checker, field) }))
    .filter(({ comment }) => comment);
  return { text, notes };
}

function protocolProgram(root: string): ts.Program {
  const { config } = ts.readConfigFile(path.join(root, 'tsconfig.json'), ts.sys.readFile) as {
    config: unknown;
  };
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  return ts.createProgram(ts.sys.readDirectory(path.join(root, 'src/protocol'), ['.ts']), options);
}

/** The endpoints of every `…_API` in `src/protocol`, without those that are marked `@internal`. */
export async function readRoutes(root: string): Promise<Route[]> {
  const program = protocolProgram(root);
  const checker = program.getTypeChecker();
  const routes: Route[] = [];
  for (const file of program.getRootFileNames()) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
    const tables = checker.getExportsOfModule(module).filter(({ name }) => name.endsWith('_API'));
    for (const table of tables.filter((symbol) => !isInternal(symbol))) {
      // Types give the shapes, and values the method, the path and the roles.
      const values = (await import(file)) as Record<string, Record<string, Endpoint>>;
      for (const symbol of publicFields(checker.getTypeOfSymbol(table))) {
        const comment = commentOf(checker, symbol);
        if (!comment) throw new Error(`${table.name}.${symbol.name} needs a doc comment, or @internal.`);
        const [request, reply] = checker
          .getTypeArguments(checker.getTypeOfSymbol(symbol) as ts.TypeReference)
          .map((type) => shapeOf(checker, type)) as [Shape, Shape];
        const area = table.name.replace(/_API$/, '');
        routes.push({ ...(values[table.name]?.[symbol.name] as Endpoint), area, comment, request, reply });
      }
    }
  }
  return routes.sort((a, b) => a.area.localeCompare(b.area));
}
