import { fold } from '@/domain/text';
import { choices, type Reader, spelling } from './cells/words';
import type { HeaderRating } from './csv';
import { BOOKKEEPING, FIELDS, LEFT_OUT } from './fields';
import { IMPORT_KINDS, type ImportKind } from './table';

const LOOKUPS = new Map<ImportKind, Reader<string>>(
  IMPORT_KINDS.map((kind) => [
    kind,
    choices({
      [LEFT_OUT]: `#, ${BOOKKEEPING}`,
      ...Object.fromEntries(Object.entries(FIELDS[kind]).map(([name, { headers }]) => [name, headers])),
    }),
  ]),
);

const ASKING =
  /^(?:\d+[.)] *)?(?:(?:please )?(?:enter|tell us|select) |what(?: is| are|['’]s) |wie (?:ist|lautet) |was (?:ist|sind) |quel(?:le)?s? (?:est|sont) |¿? ?cual(?:es)? (?:es|son) )?(?:(?:your|deine?|ihre?|votre|vos|ton|ta|tes|tus?|sus?) )?/;

const HINT =
  '(?:(?:in|en) )?(?:[cm]?m|in|inch|inches|ft|feet|km|mi|miles|must|dealbreaker|met(?:er|re)s|years|jahre|optional|required|utc)';

/** Only units and formats go. Other remarks can change the meaning, as in "Age (partner)". */
const REMARK = new RegExp(
  `[([](?:${HINT}|ft\\W+in|[dmyjta]{2,4}(?:\\W[dmyjta]{2,4}){2})[)\\]]|[ _]${HINT}\\W*$`,
  'g',
);

/** The field that a header or a form's question names. It matches whole: "Partner's age" is not the age. */
export function fieldNamed(kind: ImportKind, header: string): string | undefined {
  const lookUp = LOOKUPS.get(kind);
  if (!spelling(header)) return lookUp?.(header);
  const bare = fold(header).replace(REMARK, '').trim();
  // Without its sign, "Client #" would be the client's name.
  return (
    lookUp?.(header.replace('#', 'number')) ??
    lookUp?.(header) ??
    lookUp?.(bare) ??
    lookUp?.(bare.replace(ASKING, ''))
  );
}

const LONGEST_HEADER = 200;

export const headerRating =
  (kind: ImportKind): HeaderRating =>
  (cells) => {
    const fields = cells.map((cell) =>
      cell.length > LONGEST_HEADER ? undefined : fieldNamed(kind, cell.trim()),
    );
    return new Set(fields.filter((field) => field && field !== LEFT_OUT)).size;
  };
