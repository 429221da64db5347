import { MONEY_READERS } from '@/domain/account';
import { type CollectionName, COLLECTIONS } from '@/domain/collections';
import { WITHOUT_PERSON } from '@/domain/money/records';
import { callerOf, hasRole } from '@/server/caller';
import type { Hook } from '@/server/module';
import type { HookEvent, StoredRecord } from '@/server/pocketbase';

interface RecordEvent extends HookEvent {
  record: StoredRecord & { hide(...fields: string[]): void };
}

/** What the server added to an integration's payment, from rows that the integration may not read. */
const FROM_THE_BOOKS = ['profile', 'sale', 'package', 'packageName', 'matchmaker', 'source'];

/** PocketBase enriches every row that the records API or its realtime stream gives out. */
function withhold(event: RecordEvent & { requestInfo: { auth: StoredRecord | null } }): void {
  const name = event.record.collection().name as CollectionName;
  if (!hasRole(callerOf(event.requestInfo.auth), MONEY_READERS))
    event.record.hide(...(COLLECTIONS[name].amounts ?? FROM_THE_BOOKS));
  event.next();
}

/** When a customer or a profile is deleted, PocketBase empties the relation to it. The rest of the person goes too. */
function dropPerson(event: RecordEvent): void {
  const { record } = event;
  if (!record.get('customer') || !record.get('profile')) {
    const values = WITHOUT_PERSON[record.collection().name as keyof typeof WITHOUT_PERSON];
    for (const [field, value] of Object.entries(values)) record.set(field, value);
  }
  event.next();
}

export const moneyHooks: Hook[] = [
  { on: 'onRecordEnrich', collections: ['packages', 'payments'], handle: withhold },
  { on: 'onRecordUpdate', collections: Object.keys(WITHOUT_PERSON), handle: dropPerson },
];
