import { isLoopback, type ServerStatus } from '@/domain/system';
import { ENV } from '@/protocol/startup';
import { SYSTEM_API } from '@/protocol/system';
import { failedRestore, restoreNotice } from '@/server/backups/restore';
import { HEAD } from '@/server/log/eventSql';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { type App, pb } from '@/server/pocketbase';
import { type Call, route } from '@/server/route';
import { DATABASE_BYTES, selectNumber } from '@/server/sql';

const STARTED_AT = 'matchdeck.startedAt';

function status({ app }: Call): ServerStatus {
  return {
    head: selectNumber(app, HEAD),
    databaseBytes: selectNumber(app, DATABASE_BYTES),
    requestLogBytes: pb.$os.stat(`${app.dataDir()}/auxiliary.db`).size(),
    startedAt: Number(app.store().get(STARTED_AT)),
    failedRestore: failedRestore(app),
    restoreNotice: restoreNotice(app),
  };
}

/**
 * Links in mail follow the port that the server is started on, until the admin names an address that other
 * machines can open. They never follow a request's Host header, which its sender chooses.
 */
function followOwnAddress(app: App): void {
  const servedAt = pb.$os.getenv(ENV.servedAt);
  const settings = app.settings();
  if (!servedAt || servedAt === settings.meta.appURL || !isLoopback(settings.meta.appURL)) return;
  settings.meta.appURL = servedAt;
  app.save(settings);
}

export const serverStatus: ServerModule = {
  routes: [route(SYSTEM_API.status, status, quiet)],
  start(app) {
    app.store().set(STARTED_AT, Date.now());
    followOwnAddress(app);
  },
};
