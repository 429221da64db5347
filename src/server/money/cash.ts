import type { Period } from '@/domain/figures/figure';
import { periodProblems } from '@/domain/figures/periods';
import { addDays } from '@/domain/time';
import { agencyTimeZone, dayStart } from '@/server/clock';
import { refuseAny } from '@/server/refusals';
import { type Call, JsonText } from '@/server/route';
import { selectText } from '@/server/sql';

const CASH = `
  SELECT json_object(
    'received', coalesce(sum(amount) FILTER (WHERE NOT isRefund), 0),
    'refunded', coalesce(sum(amount) FILTER (WHERE isRefund), 0))
  FROM (SELECT amount, (amount < 0) != (corrects != '') AS isRefund FROM payments WHERE at >= {:start} AND at < {:end})`;

export function readCash({ app, sent }: Call<Period>): JsonText {
  const { from, to } = sent;
  refuseAny(periodProblems({ from, to }));
  const timeZone = agencyTimeZone(app);
  const [start, end] = [dayStart(String(from), timeZone), dayStart(addDays(String(to), 1), timeZone)];
  return new JsonText(selectText(app, CASH, { start, end }));
}
