// From a table to a plan: the steps that the wizard and the command share before anything is written.
import { chunksOf } from '@/domain/chunks';
import type { Place } from '@/domain/cityTable';
import { MOST_ASKED } from '@/domain/privacy/requests';
import type { Unmerged } from '@/domain/privacy/unmerged';
import { capitalise, listOf } from '@/domain/text';
import { wholeNumberIn } from './cells/refs';
import { type Choices, type Column, recogniseColumns, titlesOf } from './columns';
import { CUSTOM, holdsPeople, LEFT_OUT } from './fields';
import { fieldNamed } from './headers';
import { Directory, idFrom, type KnownPerson } from './identity';
import { wantsLocations, withLocations } from './locations';
import { planNotes } from './notesPlan';
import { planMatches, planSwipes } from './pairPlan';
import { planCustomers, planProfiles } from './peoplePlan';
import { photoNames, planPhotos } from './photos';
import type { Plan, Remark } from './plan';
import { refsIn, withWholeRefs } from './refColumns';
import type { Send, ServerSetting } from './requests';
import { type ImportKind, quote, type Table, UnreadableFile } from './table';

/** A table, and what each of its columns is taken to be. */
export interface Draft {
  kind: ImportKind;
  table: Table;
  columns: Column[];
  /** The user's corrections, with those remembered from the last file that had these headers. */
  targets: Record<string, string>;
  layout: string;
  setting: ServerSetting;
  includeErased?: boolean;
}

export async function draftImport(send: Send, kind: ImportKind, table: Table, said: Choices): Promise<Draft> {
  const layout = idFrom(JSON.stringify([kind, ...titlesOf(table).sort()]));
  const setting = await send('setting', { layout });
  const targets = { ...setting.targets, ...said.targets };
  return {
    kind,
    table,
    columns: recogniseColumns(kind, table, { ...said, targets }, setting.questions),
    targets,
    layout,
    setting,
    includeErased: said.includeErased,
  };
}

const NAMING = ['name', 'email', 'phone', 'ref'];
const NEEDED = { swipes: ['from_ref', 'to_ref', 'decision'], matches: ['a_ref', 'b_ref'] };

/** The columns without which no row can be read, in words; undefined when they are all there. */
export function missingColumns({ kind, columns }: Pick<Draft, 'kind' | 'columns'>): string | undefined {
  const has = (field: string): boolean => columns.some(({ target }) => target === field);
  if (kind === 'swipes' || kind === 'matches')
    return NEEDED[kind].every(has) ? undefined : `columns for ${listOf(NEEDED[kind], 'and')}`;
  if (kind === 'photos') return undefined;
  if (kind === 'notes' && !has('text')) return 'a column for the text of the note';
  return [...NAMING, 'firstName', 'lastName', 'otherEmail', 'otherPhone'].some(has)
    ? undefined
    : `a column for ${listOf(NAMING, 'or')}`;
}

/** What was decided about the file as a whole and might surprise. */
function fileWarnings({ kind, table, columns, targets }: Draft): Remark[] {
  const guessed = columns.filter(
    ({ title, examples }) => examples.length > 0 && !Object.hasOwn(targets, title),
  );
  const read = table.parts?.map(({ sheet }) => sheet) ?? [];
  const unread = table.sheets.filter((name) => !read.includes(name)).map(quote);
  const homeless = guessed.filter(
    ({ title, target }) => target === LEFT_OUT && fieldNamed(kind, title) !== LEFT_OUT,
  );
  const options = guessed.filter(
    ({ title, option, target }) => holdsPeople(kind) && option === title && target === 'interests',
  );
  const lacksBalance =
    kind === 'customers' && !columns.some(({ target }) => /^(?:granted|owed)$/.test(target));
  const counts = guessed
    .filter(
      ({ target, examples }) =>
        lacksBalance && target === CUSTOM && examples.some((cell) => /^\d\d?$/.test(cell)),
    )
    .map(({ title }) => quote(title));
  return [
    ...(counts.length > 0
      ? [`found no column for the introductions granted or owed. If it is ${listOf(counts, 'or')}, say so.`]
      : []),
    ...(unread.length > 0
      ? [
          `read only the ${read.length > 1 ? 'sheets' : 'sheet'} ${listOf(read.map(quote), 'and')}, and not ${listOf(unread, 'or')}.`,
        ]
      : []),
    ...homeless.map(({ title }) => `left out ${quote(title)}: ${capitalise(kind)} have no such field.`),
    ...options.map(
      ({ title }) =>
        `took the option ${quote(title)} for an interest, since the file does not name its question.`,
    ),
  ].map((text) => ({ line: table.header.line, text }));
}

const PLANNERS = {
  profiles: planProfiles,
  customers: planCustomers,
  swipes: planSwipes,
  matches: planMatches,
  notes: planNotes,
  photos: planPhotos,
};

export function planWith(
  draft: Draft,
  known: Iterable<KnownPerson>,
  unmerged: Unmerged[] = [],
  erasedRefs?: ReadonlySet<string>,
): Plan {
  const { kind, table, columns, setting } = draft;
  const missing = missingColumns(draft);
  if (missing)
    throw new UnreadableFile(
      `It needs a header with ${missing}. Line ${table.header.line} reads ${quote(table.header.cells.join(', '))}.`,
    );
  const people = new Directory(known, setting.phoneRegion, unmerged, erasedRefs);
  const plan = PLANNERS[kind](withWholeRefs(kind, table, columns, people), columns, { ...setting, people });
  return { ...plan, warnings: [...fileWarnings(draft), ...plan.warnings] };
}

/** Those like `101.0` that an erased person had. Read as `101`, they would bring that person back, or name another. */
async function erasedRefsIn(send: Send, { kind, table, columns, setting }: Draft): Promise<Set<string>> {
  const erased = new Set<string>();
  if (!setting.hasErasures) return erased;
  const written = new Set(kind === 'photos' ? photoNames(table) : refsIn(table, columns));
  for (const refs of chunksOf([...written].filter(wholeNumberIn), MOST_ASKED)) {
    const { found } = await send('erased', { people: refs.map((ref) => ({ ref })) });
    for (const { index } of found) erased.add(refs[index] as string);
  }
  return erased;
}

/** The table of cities is large, so it is loaded only for a file that needs it. */
export async function planImport(
  send: Send,
  draft: Draft,
  loadCities: () => Promise<{ PLACES: readonly Place[] }>,
): Promise<Plan> {
  const known: KnownPerson[] = [];
  let unmerged: Unmerged[] = [];
  for (let more = true; more;) {
    const page = await send('people', { after: known.at(-1)?.id ?? '' });
    for (const [id, ref, email, phone, name, gender, birthDate, birthYear, locatedIn] of page.people)
      known.push({ id, ref, email, phone, name, gender, birthDate, birthYear, locatedIn });
    unmerged = unmerged.concat(page.unmerged);
    more = page.more;
  }
  const plan = planWith(draft, known, unmerged, await erasedRefsIn(send, draft));
  return wantsLocations(draft) ? withLocations(plan, draft, known, (await loadCities()).PLACES) : plan;
}
