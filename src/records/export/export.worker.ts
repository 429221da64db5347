// Sorts and encodes an export away from the page, which stays live meanwhile.
import { fileOf } from '@/domain/exports/file';
import type { ExportedList, ExportFormat } from '@/domain/exports/log';
import { type ExpandedRow, SheetBuilder, type SheetSetting } from '@/domain/exports/sheets';

export type ExportOrder =
  | { start: ExportedList; sort?: readonly string[]; setting: SheetSetting }
  | { rows: ExpandedRow[] }
  | { finish: ExportFormat; name: string };

let sheet: SheetBuilder;

onmessage = ({ data: order }: MessageEvent<ExportOrder>) => {
  if ('start' in order) sheet = new SheetBuilder(order.start, order.sort, order.setting);
  else if ('rows' in order) sheet.add(order.rows);
  else fileOf(sheet.rows(), order.finish, order.name).then((file) => postMessage(file), reportError);
};
