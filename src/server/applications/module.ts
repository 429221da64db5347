import { APPLICATIONS_API } from '@/protocol/applications';
import type { ServerModule } from '@/server/module';
import type { RecordEvent } from '@/server/pocketbase';
import { deleteFiles } from '@/server/privacy/storage';
import { route } from '@/server/route';
import { action } from '@/server/writes/action';
import { accept } from './accept';
import { apply, formOf } from './apply';

function deletePhotosToo(event: RecordEvent): void {
  deleteFiles(event.app, event.record.id, 'applications');
  event.next();
}

export default {
  routes: [
    route(APPLICATIONS_API.form, ({ app }) => formOf(app)),
    route(APPLICATIONS_API.join, apply),
    action(APPLICATIONS_API.accept, accept),
  ],
  hooks: [{ on: 'onRecordAfterDeleteSuccess', collections: ['applications'], handle: deletePhotosToo }],
} satisfies ServerModule;
