import type { LEAD_FIGURES } from '@/domain/figures/leads';
import { OPEN_LEAD_STAGES } from '@/domain/leads/lead';
import { among } from '@/server/sql';
import { CUSTOMERS, keysOf, type Rows } from './definition';

const LEADS = { ...CUSTOMERS, detail: 'r.leadStage' } satisfies Rows;
const DECIDED = { ...LEADS, on: 'r.decidedOn' } satisfies Rows;

export const LEAD_ROWS: Record<keyof typeof LEAD_FIGURES, Rows> = {
  newLeads: { ...LEADS, where: `r.leadOn != ''`, on: 'r.leadOn' },
  openLeads: {
    ...LEADS,
    where: `r.leadStage ${among(OPEN_LEAD_STAGES)}`,
    on: 'r.leadOn',
    keys: { ...LEADS.keys, stage: 'r.leadStage' },
  },
  consultations: {
    table: 'tasks',
    from: 'tasks AS r CROSS JOIN customers AS lead ON lead.profile = r.profile',
    where: `r.time != '' AND lead.leadOn != '' AND r.due >= lead.leadOn AND (lead.decidedOn = '' OR r.due <= lead.decidedOn)`,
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
