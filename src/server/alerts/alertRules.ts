import {
  ALERT_FIGURES,
  ALERT_KINDS,
  type AlertCondition,
  LONGEST_NOTE,
  thresholdProblem,
} from '@/domain/alert';
import { longestOpen } from '@/domain/openingHours';
import { anyNumber, oneOf, orUnknown, text } from '@/domain/validation/rules';
import type { App } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { selectNumber } from '@/server/sql';
import type { WriteRules } from '@/server/writes/writeRules';
import { agencyHours } from './readings';
import { updateAlerts } from './watch';

const MOST_RULES = 20;

function silenceProblem(app: App, { kind, threshold }: AlertCondition): string | undefined {
  const most = longestOpen(agencyHours(app));
  if (kind !== 'silence' || threshold <= most) return undefined;
  return `Must be at most ${most}, since the agency is never open for longer at a stretch.`;
}

export const alertRuleRules: WriteRules<'alertRules'> = {
  collection: 'alertRules',
  fields: {
    kind: oneOf(ALERT_KINDS),
    figure: orUnknown(oneOf(ALERT_FIGURES), 'swipes'),
    // Its range depends on the kind and the figure. An empty one is put outside every range, not at 0.
    threshold: orUnknown(anyNumber('Must be a whole number.'), -1),
    note: text(LONGEST_NOTE),
  },
  review({ app, row, stored }) {
    if (!stored && selectNumber(app, 'SELECT count(*) FROM alertRules') >= MOST_RULES)
      refuse(400, `There can be at most ${MOST_RULES} alert rules.`);
    const isNewLimit = (['kind', 'figure', 'threshold'] as const).some(
      (field) => row[field] !== stored?.[field],
    );
    const threshold = isNewLimit && (thresholdProblem(row) ?? silenceProblem(app, row));
    if (threshold) refuseFields({ threshold });
    return row.kind === 'silence' ? { figure: 'swipes', anyTime: false } : undefined;
  },
  afterSave: (context) => updateAlerts(context, ({ id }) => id === context.row.id),
};

export const alertRules: WriteRules<'alerts'> = {
  collection: 'alerts',
  fields: {},
  closed: 'Only its rule raises and clears an alert.',
};
