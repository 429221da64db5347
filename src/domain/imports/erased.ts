import { type Contacts, MOST_ASKED } from '@/domain/privacy/requests';
import type { Plan, Remark } from './plan';
import type { Send } from './requests';

/** The plan, with a warning for each person who was once erased. It does not refuse: they may have come back. */
export async function warnOfErased(send: Send, plan: Plan): Promise<Plan> {
  const entries = plan.entries.filter(({ foundBy }) => foundBy === 'new');
  const warnings: Remark[] = [];
  for (let from = 0; from < entries.length; from += MOST_ASKED) {
    const asked = entries.slice(from, from + MOST_ASKED);
    const people = asked.map(({ values: { ref, email, phone } }) => ({ ref, email, phone }) as Contacts);
    const { any, found } = await send('erasedPeople', { people });
    if (!any) break;
    for (const { index, by, at } of found) {
      const text = `Someone with this ${by} was erased on ${at.slice(0, 10)}. Keep them only if they have agreed anew.`;
      warnings.push({ line: asked[index]?.line ?? 0, text });
    }
  }
  return { ...plan, warnings: [...warnings, ...plan.warnings] };
}
