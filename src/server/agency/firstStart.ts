import { AGENCY_ID } from '@/domain/agency';
import { ENV, FIRST_ACCOUNTS_CREATED } from '@/protocol/startup';
import { SERVER } from '@/server/caller';
import { isTimeZone } from '@/server/clock';
import type { ServerModule } from '@/server/module';
import { type App, pb } from '@/server/pocketbase';
import { commit } from '@/server/transaction';
import { createRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

function createAgency(writer: Writer): void {
  const timeZone = pb.$os.getenv(ENV.timeZone) || 'UTC';
  if (!isTimeZone(timeZone))
    throw new Error(
      `The time zone ${timeZone} is unknown. Set ${ENV.timeZone} to a name such as Europe/Berlin.`,
    );
  createRow(writer, 'agency', {
    id: AGENCY_ID,
    timeZone,
    startingSet: 'agency',
    sample: pb.$os.getenv(ENV.sample) === '1',
  });
}

function createAccount(app: App, collection: string, values: object): void {
  const account = new pb.Record(app.findCollectionByNameOrId(collection), values);
  account.set('email', pb.$os.getenv(ENV.email));
  account.setPassword(pb.$os.getenv(ENV.password));
  app.save(account);
}

/** Fills an empty data folder. It is not a migration, so that the agency and the owner are in the log. */
export const firstStart: ServerModule = {
  start(app) {
    if (app.countRecords('agency') === 0) commit(app, SERVER, createAgency);
    if (app.countRecords('users') > 0 || !pb.$os.getenv(ENV.password)) return;
    commit(app, SERVER, ({ app: transaction }) => {
      createAccount(transaction, 'users', { name: 'Owner', role: 'owner', verified: true });
      if (transaction.countRecords('_superusers') === 0) createAccount(transaction, '_superusers', {});
    });
    console.log(FIRST_ACCOUNTS_CREATED);
  },
};
