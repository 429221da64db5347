import type { Id } from '@/domain/ids';
import type { Instant } from '@/domain/time';

/** An owner pauses one, a restore holds it, and the server disables one that is gone. None loses its place in the log. */
export const WEBHOOK_STATUSES = ['active', 'paused', 'held', 'disabled'] as const;

/** An address that is told of events. Its secret and its place in the log are kept apart, unlogged. */
export interface Webhook {
  id: Id;
  created: Instant;
  url: string;
  types: string[];
  /** Payloads carry the rows' values, and not only ids. */
  withValues: boolean;
  status: (typeof WEBHOOK_STATUSES)[number];
  /** Why it was disabled. */
  cause: string;
}

/** One attempt to call a webhook. */
export interface Delivery {
  id: number;
  /** 0 for a test. */
  seq: number;
  type: string;
  /** Empty while a test or a resend waits for its turn. */
  at: Instant;
  /** The HTTP status; 0 when there was no answer. */
  status: number;
  cause: string;
}

export interface DeliveryLog {
  deliveries: Delivery[];
  /** When the event that failed is tried again. */
  retryAt: Instant;
}

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;
