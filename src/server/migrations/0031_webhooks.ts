import type { App, Globals, Migrate } from '@/server/pocketbase';

declare const migrate: Migrate;
const { Collection } = globalThis as unknown as Globals;

const OWNER = '@request.auth.disabled = false && @request.auth.role = "owner"';

const FIELDS = [
  { type: 'autodate', name: 'created', onCreate: true },
  { type: 'text', name: 'url', required: true },
  { type: 'json', name: 'types' },
  { type: 'bool', name: 'withValues' },
  { type: 'select', name: 'status', required: true, values: ['active', 'paused', 'held', 'disabled'] },
  { type: 'text', name: 'cause' },
];

// These change with every call. In a logged collection, each call would cause an event.
const STATEMENTS = [
  `CREATE TABLE _webhook_state (
    webhook TEXT PRIMARY KEY, secret TEXT NOT NULL, cursor INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, retryAt TEXT NOT NULL DEFAULT '')`,
  `CREATE TABLE _webhook_deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT, webhook TEXT NOT NULL, seq INTEGER NOT NULL, type TEXT NOT NULL,
    at TEXT NOT NULL DEFAULT '', status INTEGER NOT NULL DEFAULT 0, cause TEXT NOT NULL DEFAULT '')`,
  'CREATE INDEX idx_webhook_deliveries ON _webhook_deliveries (webhook)',
];

migrate((app: App) => {
  const rules = { listRule: OWNER, viewRule: OWNER, updateRule: OWNER, deleteRule: OWNER };
  const fields = FIELDS.map((field) => ({ ...field, system: true }));
  app.save(new Collection({ type: 'base', name: 'webhooks', ...rules, fields }));
  for (const sql of STATEMENTS) app.db().newQuery(sql).execute();
});
