import type { Package } from '@/domain/package';
import { formatCount } from '@/ui/numbers';

export const rhythmInWords = (rhythmDays: number): string =>
  rhythmDays ? `one every ${formatCount(rhythmDays, 'day')}` : 'at no set rhythm';

export const termsInWords = ({ introductions, termDays, rhythmDays }: Package): string =>
  `${formatCount(introductions, 'introduction')} in ${formatCount(termDays, 'day')}, ${rhythmInWords(rhythmDays)}`;
