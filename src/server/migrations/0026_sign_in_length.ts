import type { Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const pb = globalThis as unknown as Globals;

const DAY_S = 24 * 60 * 60;
const POCKETBASE_DEFAULT_S = 5 * DAY_S;

// A tablet's copy lasts 7 days, and ends with its sign-in. An admin's own setting stands.
migrate((app) => {
  const users = app.findCollectionByNameOrId('users');
  const { authToken } = JSON.parse(pb.toString(users)) as { authToken: { duration: number } };
  if (authToken.duration !== POCKETBASE_DEFAULT_S) return;
  pb.unmarshal({ authToken: { duration: 8 * DAY_S } }, users);
  app.save(users);
});
