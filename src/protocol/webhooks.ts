import { OWNERS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { DeliveryLog } from '@/domain/webhooks/webhook';
import { get, post } from './endpoint';

export interface NewWebhook {
  url: string;
  types: string[];
  withValues?: boolean;
}

/** A webhook is changed and deleted through the records API. */
export const WEBHOOKS_API = {
  /** Adds a webhook, and gives its secret this once. */
  add: post<NewWebhook, { id: Id; secret: string }>('webhooks', OWNERS),
  /** Lists a webhook’s last 200 attempts. */
  deliveries: get<{ id: Id }, DeliveryLog>('webhooks/deliveries', OWNERS),
  /** Calls a webhook with an event of the type `webhook.test`. */
  test: post<{ id: Id }, object>('webhooks/test', OWNERS),
  /** Sends one event to a webhook again. */
  resend: post<{ id: Id; seq: number }, object>('webhooks/resend', OWNERS),
};
