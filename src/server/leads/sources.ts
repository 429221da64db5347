import type { Id } from '@/domain/ids';
import type { App } from '@/server/pocketbase';
import { selectColumn } from '@/server/sql';

const IN_USE = `SELECT source FROM customers WHERE source > '' AND id != {:except} GROUP BY source ORDER BY count(*) DESC`;

/** The commonest first. Leaving one customer out lets staff respell a source that nobody else has. */
export const sourcesInUse = (app: App, except: Id = ''): string[] => selectColumn(app, IN_USE, { except });
