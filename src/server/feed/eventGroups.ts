// A sparse index of the log: for each block of events, one row per type, actor and import that occurs in it.
// One table serves every combination of those filters, and counts an import without reading its events.
import type { ServerModule } from '@/server/module';

export const BLOCK = 512;

const ADD_EVENT = `
  INSERT INTO _event_groups VALUES (NEW.seq / ${BLOCK}, NEW.type, NEW.actor, NEW.batch, NEW.seq, NEW.seq, 1)
  ON CONFLICT DO UPDATE SET last = excluded.last, size = size + 1`;

export const eventGroups: ServerModule = {
  triggers: () => ({ events_group: `AFTER INSERT ON events BEGIN ${ADD_EVENT}; END` }),
};
