import type { LEAD_FIGURES } from '@/domain/figures/leads';
import { OPEN_LEAD_STAGES } from '@/domain/leads/lead';
import { among } from '@/server/sql';
import { CUSTOMERS, keysOf, type Rows } from './definition';

const CUSTOMER = 'profile, packageName, matchmaker, package, source';
const FIELDS = ['leadOn', 'decidedOn', 'leadStage', 'lostReason'];

const ENQUIRIES = `
  SELECT id, ${CUSTOMER}, ${FIELDS.join(', ')} FROM customers
  UNION ALL SELECT customers.id || '_' || key, ${CUSTOMER}, ${FIELDS.map((field) => `CAST(value ->> '${field}' AS TEXT)`).join(', ')}
  FROM customers, json_each(earlierEnquiries) WHERE json_array_length(earlierEnquiries) > 0`;

const WAS_A_LEAD = `
  lead.leadOn != '' AND r.due >= lead.leadOn AND (lead.decidedOn = '' OR r.due <= lead.decidedOn) OR EXISTS (
    SELECT 1 FROM json_each(lead.earlierEnquiries) WHERE r.due BETWEEN value ->> 'leadOn' AND value ->> 'decidedOn')`;

const LEADS = { ...CUSTOMERS, from: `(${ENQUIRIES}) AS r`, detail: 'r.leadStage' } satisfies Rows;
const DECIDED = { ...LEADS, on: 'r.decidedOn' } satisfies Rows;

export const LEAD_ROWS: Record<keyof typeof LEAD_FIGURES, Rows> = {
  newLeads: { ...LEADS, where: `r.leadOn != ''`, on: 'r.leadOn' },
  openLeads: {
    ...LEADS,
    from: CUSTOMERS.from,
    where: `r.leadStage ${among(OPEN_LEAD_STAGES)}`,
    on: 'r.leadOn',
    keys: { ...LEADS.keys, stage: 'r.leadStage' },
  },
  consultations: {
    table: 'tasks',
    from: 'tasks AS r CROSS JOIN customers AS lead ON lead.profile = r.profile',
    where: `r.time != '' AND (${WAS_A_LEAD})`,
    on: 'r.due',
    people: ['r.profile'],
    detail: 'r.title',
    keys: keysOf('lead'),
  },
  leadsWon: { ...DECIDED, where: `r.leadStage = 'won'`, detail: 'r.packageName' },
  leadsLost: {
    ...DECIDED,
    where: `r.leadStage = 'lost'`,
    detail: 'r.lostReason',
    keys: { ...LEADS.keys, reason: 'r.lostReason' },
  },
  leadConversion: { ...DECIDED, where: `r.leadStage IN ('won', 'lost')`, amount: `r.leadStage = 'won'` },
};
