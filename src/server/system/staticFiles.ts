import { BODY_BYTES } from '@/protocol/endpoint';
import { MESSAGES } from '@/protocol/messages';
import { isPagePath } from '@/protocol/pages';
import { isDemo } from '@/server/agency/demo';
import { quiet } from '@/server/middlewares';
import type { Route } from '@/server/module';
import { pb, type RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { selectText } from '@/server/sql';

const SECURITY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self'",
    // antd writes its styles into the page.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    // Workbooks are compressed in workers that their library makes from blobs.
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; '),
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'no-referrer',
  'Permissions-Policy': 'camera=(self), microphone=(), geolocation=()',
};

/** Stated here because Go would otherwise guess from the compressed bytes. */
const TEXT_TYPES: Record<string, string> = {
  html: 'text/html; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  json: 'application/json',
  svg: 'image/svg+xml',
  webmanifest: 'application/manifest+json',
};

/** The build compresses ahead of time; the best comes first. */
const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

const publicFolder = (): string => `${pb.__hooks}/../public`;

const contentOf = (file: string): string => pb.toString(pb.$os.readFile(`${publicFolder()}/${file}`));

function isFile(file: string): boolean {
  if (!/^[\w~@/.-]+$/.test(file) || file.includes('..')) return false;
  try {
    return !pb.$os.stat(`${publicFolder()}/${file}`).isDir();
  } catch {
    return false;
  }
}

function sendFile(event: RequestEvent, file: string): void {
  const headers = event.response.header();
  const type = TEXT_TYPES[file.slice(file.lastIndexOf('.') + 1)];
  const accepted = event.request.header.get('Accept-Encoding').split(/\s*,\s*/);
  const encoding = ENCODINGS.find(
    ({ name, suffix }) => type && accepted.includes(name) && isFile(file + suffix),
  );
  if (type) headers.set('Content-Type', type);
  if (encoding) headers.set('Content-Encoding', encoding.name);
  headers.set('Vary', 'Accept-Encoding');
  if (file.startsWith('assets/')) {
    headers.set('Cache-Control', 'public, max-age=31536000, immutable');
  } else {
    headers.set('Cache-Control', 'no-cache');
    // Not by date: npm gives every file of every version the same one.
    headers.set('ETag', `W/"${pb.$security.sha256(contentOf(file)).slice(0, 16)}"`);
  }
  event.fileFS(pb.$os.dirFS(publicFolder()), file + (encoding?.suffix ?? ''));
}

const JOIN_SITES = `SELECT group_concat(value, ' ') FROM agency, json_each(agency.joinSites)`;

/** The one page that the owner's own sites may show in a frame. It is not cached, since the list can change. */
function sendJoinPage(event: RequestEvent, sites: string): void {
  const headers = event.response.header();
  const policy = SECURITY_HEADERS['Content-Security-Policy'];
  headers.set(
    'Content-Security-Policy',
    policy.replace("frame-ancestors 'none'", `frame-ancestors ${sites}`),
  );
  headers.del('X-Frame-Options');
  headers.set('Cache-Control', 'no-store');
  event.html(200, contentOf('index.html'));
}

function serve(event: RequestEvent): void {
  const path = event.request.pathValue('path');
  if (/^api(\/|$)/.test(path)) refuse(404, MESSAGES.notFound);
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) event.response.header().set(name, value);
  const sites = path === 'join' && selectText(event.app, JOIN_SITES);
  if (sites) return sendJoinPage(event, sites);
  const isAbsent = path.startsWith('mailbox') && !isDemo(event.app);
  if (isPagePath(`/${path}`) && !isAbsent) return sendFile(event, 'index.html');
  if (isFile(path)) return sendFile(event, path);
  event.response.header().set('Cache-Control', 'no-store');
  // A missing script must fail as one. A missing page gets the app, which has a screen that says so.
  return /\.\w+$/.test(path) ? event.string(404, 'Not found') : event.html(404, contentOf('index.html'));
}

export const staticFiles: Route = {
  endpoint: { method: 'GET', path: '/{path...}', roles: 'anyone', bodyBytes: BODY_BYTES.guests },
  middlewares: quiet,
  handle: serve,
};
