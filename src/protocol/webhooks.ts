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
  add: post<NewWebhook, { id: Id; secret: string }>('webhooks', OWNERS),
  deliveries: get<{ id: Id }, DeliveryLog>('webhooks/deliveries', OWNERS),
  test: post<{ id: Id }, object>('webhooks/test', OWNERS),
  resend: post<{ id: Id; seq: number }, object>('webhooks/resend', OWNERS),
};
