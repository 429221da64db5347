// Writes docs/routes.md from the typed endpoints. With --check, it fails if that page is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { API_ROOT, BODY_BYTES, type Callers } from '@/protocol/endpoint';
import { readRoutes, type Route, type Shape } from './routes/readRoutes';

const ROOT = path.resolve(__dirname, '../..');
const PAGE = 'docs/routes.md';

const size = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.round(bytes / 2 ** 10)} kB` : `${Math.round(bytes / 2 ** 20)} MB`;

const INTRODUCTION = `# Routes

This page is generated from \`src/protocol\` by \`npm run routes\`. [The API](api.md) explains signing in, errors and the collections. The app also uses a few routes that are not listed here, and those may change.

Every path is under \`${API_ROOT}\`. A \`GET\` takes its request in the query, and a \`POST\` takes it as JSON. A field that appears in the path, such as \`{id}\`, goes there. A body may be ${size(BODY_BYTES.usual)}, or ${size(BODY_BYTES.guests)} on a route for anyone, unless the route says otherwise. Admins may call whatever owners may.

An \`Id\` is 15 lower-case letters or digits, a \`CalendarDate\` is \`YYYY-MM-DD\`, and an \`Instant\` is an ISO 8601 time. Other named types, such as \`Profile\`, are declared in \`src/domain\`.`;

function callers(roles: Callers): string {
  if (roles === 'anyone') return 'anyone';
  const names = roles.filter((role) => role !== 'admin').map((role) => `${role}s`);
  return new Intl.ListFormat('en-GB').format(names);
}

const shapeLines = (label: string, { text, notes }: Shape): string[] =>
  text
    ? [`- ${label}: \`${text}\``, ...notes.map(({ field, comment }) => `  - \`${field}\`: ${comment}`)]
    : [];

function section(route: Route): string {
  const usualBytes = route.roles === 'anyone' ? BODY_BYTES.guests : BODY_BYTES.usual;
  const hasOwnLimit = route.method === 'POST' && route.bodyBytes !== usualBytes;
  return [
    `### \`${route.method} ${route.path.slice(API_ROOT.length)}\`\n`,
    `${route.comment}\n`,
    `- For ${callers(route.roles)}${hasOwnLimit ? `, with a body of up to ${size(route.bodyBytes)}` : ''}`,
    ...shapeLines('Request', route.request),
    ...shapeLines('Reply', route.reply),
  ].join('\n');
}

function render(routes: readonly Route[]): string {
  const sections = routes.flatMap((route, index) => [
    ...(route.area === routes[index - 1]?.area
      ? []
      : [`## ${route.area[0]}${route.area.slice(1).toLowerCase()}`]),
    section(route),
  ]);
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}

async function main(): Promise<void> {
  const [file, page] = [path.join(ROOT, PAGE), render(await readRoutes(ROOT))];
  const [cutShort] = /.*\.\.\. \d+ more \.\.\..*/.exec(page) ?? [];
  if (cutShort) throw new Error(`TypeScript has cut a long type short. Give it a name:\n${cutShort}`);
  if (!process.argv.includes('--check')) writeFileSync(file, page);
  else if (readFileSync(file, 'utf8') !== page)
    throw new Error(`${PAGE} is out of date. Run: npm run routes`);
}

void main();
