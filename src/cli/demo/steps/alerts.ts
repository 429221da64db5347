import { createMissing } from '@/cli/client/records';
import type { SeedStep } from '@/cli/demo/step';

export const seedAlertRules: SeedStep = ({ client, random }) =>
  createMissing(client, 'alertRules', [
    { id: random.id(), kind: 'silence', threshold: 30, note: 'Check that the app still reaches us.' },
    { id: random.id(), kind: 'below', figure: 'likeRate', threshold: 15 },
    { id: random.id(), kind: 'above', figure: 'overdue', threshold: 100, anyTime: true },
  ]);
