// One page that opens in any browser without a network. Text goes in as text nodes, so it is never markup.
import { isKnown } from '@/domain/privacy/mergedProfile';
import type { Dossier } from '@/domain/privacy/requests';
import { capitalise } from '@/domain/text';
import type { Values } from '@/domain/values';
import { fieldWords } from '@/ui/events/fieldWords';

const STYLE = `
  body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif }
  h2 { margin-top: 2.5rem }
  table { width: 100%; margin-bottom: 1rem; border-collapse: collapse }
  th, td { padding: .4rem 1rem .4rem 0; border-top: 1px solid silver; text-align: start; vertical-align: top }
  th:first-child:nth-last-child(2) { width: 30% }
  td { white-space: pre-wrap; overflow-wrap: anywhere }
  img { max-width: 15rem; margin: 0 .5rem .5rem 0; border-radius: .5rem }`;

const INSTANT = /^(\d{4}-\d\d-\d\d \d\d:\d\d):\d\d\.\d{3}Z$/;

function element(tag: string, children: (Node | string)[], properties: object = {}): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!isKnown(value)) return '';
  if (Array.isArray(value)) return value.map(inWords).join(typeof value[0] === 'object' ? '\n' : ', ');
  if (typeof value !== 'object') return String(value).replace(INSTANT, '$1 UTC');
  return Object.entries(value as Values)
    .map(([name, part]) => `${name}: ${inWords(part)}`)
    .join(' · ');
}

const heading = (field: string): HTMLElement => element('th', [capitalise(fieldWords(field))]);
const cell = (value: unknown): HTMLElement => element('td', [inWords(value)], { dir: 'auto' });

const factsTable = (row: Values): HTMLElement =>
  element(
    'table',
    Object.entries(row)
      .filter(([, value]) => inWords(value))
      .map(([field, value]) => element('tr', [heading(field), cell(value)])),
  );

/** Rows of one shape share a table. */
function tablesOf(rows: Values[]): HTMLElement[] {
  const shapes = new Set(rows.map((row) => Object.keys(row).join()));
  if (rows.length === 1 || shapes.size > 1) return rows.map(factsTable);
  const fields = Object.keys(rows[0] ?? {}).filter((field) => rows.some((row) => inWords(row[field])));
  const lines = rows.map((row) => fields.map((field) => cell(row[field])));
  return [
    element(
      'table',
      [fields.map(heading), ...lines].map((cells) => element('tr', cells)),
    ),
  ];
}

const dataUrlOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(file);
  });

export async function dossierFile(
  dossier: Dossier,
  photos: readonly Blob[],
  contracts: readonly Blob[],
): Promise<Blob> {
  const title = `What ${dossier.agency || 'the agency'} holds about you`;
  const json = new Blob([JSON.stringify(dossier, null, 2)], { type: 'application/json' });
  const forPrograms = { href: await dataUrlOf(json), download: 'your-data.json' };
  const images = (await Promise.all(photos.map(dataUrlOf))).map((src) =>
    element('img', [], { src, alt: 'Your photo' }),
  );
  const papers = (await Promise.all(contracts.map(dataUrlOf))).map((href, index) => {
    const download = dossier.contracts[index]?.name ?? '';
    return element('p', [element('a', [download], { href, download })]);
  });
  const body = element('body', [
    element('h1', [title]),
    element('p', [
      `As of ${inWords(dossier.made)}. What others told us, and their details, are theirs and are left out. `,
      element('a', ['Save the same data as JSON'], forPrograms),
    ]),
    element('h2', ['Your profile']),
    ...images,
    factsTable(dossier.profile),
    ...dossier.sections.flatMap((section) => [element('h2', [section.heading]), ...tablesOf(section.rows)]),
    ...(papers.length > 0 ? [element('h2', ['Your signed contracts']), ...papers] : []),
  ]);
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  const page = `<!doctype html><html lang="en">${head}${element('title', [title]).outerHTML}<style>${STYLE}</style>${body.outerHTML}</html>`;
  return new Blob([page], { type: 'text/html' });
}
