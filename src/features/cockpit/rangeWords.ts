import type { RangeName } from '@/domain/cockpit/periods';

/** `earlier` is a dayjs pattern, applied to the start of the period that is compared. */
export const RANGE_WORDS: Record<RangeName, { label: string; within: string; earlier: string }> = {
  today: { label: 'Today', within: 'today', earlier: '[last] ddd [at this time]' },
  yesterday: { label: 'Yesterday', within: 'yesterday', earlier: '[last] ddd' },
  week: { label: '7 days', within: 'in 7 days', earlier: '[the week before]' },
  fortnight: { label: '14 days', within: 'in 14 days', earlier: '[the 14 days before]' },
};
