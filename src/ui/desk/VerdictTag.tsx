import type { ReactNode } from 'react';
import type { Verdict } from '@/domain/feedback';
import { capitalise } from '@/domain/text';
import { Tag } from '@/ui/tags/Tag';
import type { Tone } from '@/ui/theme/palette';

const TONES: Record<Verdict, Tone> = { keen: 'good', unsure: 'warning', 'not keen': 'neutral' };

export function VerdictTag({ verdict }: { verdict: Verdict }): ReactNode {
  return <Tag tone={TONES[verdict]}>{capitalise(verdict)}</Tag>;
}
