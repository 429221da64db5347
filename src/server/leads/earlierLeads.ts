// Once, after the upgrade: gives a stage to everyone who is a lead, or whom the log shows to have begun as one.
import type { Customer } from '@/domain/customer';
import { type Instant, toEpochMs } from '@/domain/time';
import { updateAll } from '@/server/bulk';
import { SERVER } from '@/server/caller';
import { agencyTimeZone, wallClock } from '@/server/clock';
import type { App } from '@/server/pocketbase';
import { execute, selectJson } from '@/server/sql';
import { commit } from '@/server/transaction';

type EarlierLead = Pick<Customer, 'id' | 'created' | 'status'> & {
  isSold: number;
  decidedAt: Instant | null;
};

const EARLIER_LEADS = `
  SELECT json_group_array(json_object('id', id, 'created', created, 'status', status, 'decidedAt', decidedAt,
    'isSold', status != 'cancelled' OR granted > 0 OR termEnd != ''))
  FROM customers LEFT JOIN (
    SELECT record, min(at) AS decidedAt FROM events
    WHERE type = 'customer.updated' AND "before" ->> 'status' = 'lead' GROUP BY record) ON record = id
  WHERE leadStage = '' AND (status = 'lead' OR decidedAt IS NOT NULL)`;

export const stageEarlierLeads = (outer: App): void =>
  commit(outer, SERVER, ({ app }) => {
    if (execute(app, `DELETE FROM _pending_mends WHERE name = 'leads'`) === 0) return;
    const timeZone = agencyTimeZone(app);
    const dayOf = (at: Instant): string => wallClock(toEpochMs(at), timeZone).slice(0, 10);
    const staged = (selectJson<EarlierLead[]>(app, EARLIER_LEADS) ?? []).map(
      ({ id, created, status, isSold, decidedAt }): Partial<Customer> => {
        const lead = { id, leadOn: dayOf(created) };
        if (status === 'lead' || !decidedAt) return { ...lead, leadStage: 'new' };
        const decided = { ...lead, decidedOn: dayOf(decidedAt) };
        return isSold
          ? { ...decided, leadStage: 'won' }
          : { ...decided, leadStage: 'lost', lostReason: 'other' };
      },
    );
    updateAll(app, 'customers', staged);
  });
