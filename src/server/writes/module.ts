import { COLLECTION_NAMES } from '@/domain/collections';
import { CHANGES } from '@/domain/event';
import type { ServerModule } from '@/server/module';
import type { RecordRequestEvent } from '@/server/pocketbase';
import { applyBatchOnce } from './batches';
import { forgetOldReceipts } from './receipts';
import { handleWrite } from './recordWrites';

const REQUEST_HOOKS = {
  create: 'onRecordCreateRequest',
  update: 'onRecordUpdateRequest',
  delete: 'onRecordDeleteRequest',
} as const;

export default {
  hooks: [
    ...CHANGES.map((change) => ({
      on: REQUEST_HOOKS[change],
      collections: COLLECTION_NAMES,
      handle: (event: RecordRequestEvent) => handleWrite(event, change),
    })),
    { on: 'onBatchRequest', handle: applyBatchOnce },
  ],
  jobs: [{ name: 'forgetOldReceipts', schedule: '17 3 * * *', run: forgetOldReceipts }],
} satisfies ServerModule;
