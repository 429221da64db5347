import type { Swipe } from '@/domain/swipe';
import { selectRows } from '@/server/rows';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

/** Creates the swipe of a pair, or changes it. Giving the same answer again changes nothing. */
export function recordAnswer(
  writer: Writer,
  answer: Pick<Swipe, 'swiper' | 'target' | 'decision' | 'source'> & Partial<Pick<Swipe, 'reason'>>,
): void {
  const { swiper, target, decision } = answer;
  const [earlier] = selectRows(writer.app, 'swipes', 'swiper = {:swiper} AND target = {:target}', {
    swiper,
    target,
  });
  if (!earlier) createRow(writer, 'swipes', answer);
  else if (earlier.decision !== decision) updateRow(writer, 'swipes', earlier.id, { reason: '', ...answer });
}
