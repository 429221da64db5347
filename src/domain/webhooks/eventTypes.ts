import { COLLECTION_NAMES } from '@/domain/collections';
import { CHANGES, eventType } from '@/domain/event';

/** Not the webhooks' own: an address may hold another service's key. */
export const WEBHOOK_TYPES = COLLECTION_NAMES.filter((name) => name !== 'webhooks').flatMap((name) =>
  CHANGES.map((change) => eventType(name, change)),
);
