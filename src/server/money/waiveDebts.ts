import type { Id } from '@/domain/ids';
import { AMONG_IDS } from '@/server/bulk';
import { selectJson } from '@/server/sql';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

const WAIVERS = `SELECT json_group_object(id, waived) FROM (
  SELECT sales.id, sales.waived + sum(unpaid) AS waived FROM sales CROSS JOIN instalments ON sale = sales.id
  WHERE sales.profile ${AMONG_IDS} AND unpaid > 0 GROUP BY sales.id)`;

/** Nobody could collect or waive a debt once it names no one, so it would stay in the amount owed for good. */
export function waiveDebts(writer: Writer, people: readonly Id[]): void {
  const waivers = selectJson<Record<Id, number>>(writer.app, WAIVERS, { ids: JSON.stringify(people) }) ?? {};
  for (const [sale, waived] of Object.entries(waivers)) updateRow(writer, 'sales', sale, { waived });
}
