import {
  ALERT_KINDS,
  type AlertCondition,
  isAboutMoney,
  LONGEST_RULE_NOTE,
  thresholdProblem,
} from '@/domain/alert';
import { PERIOD_NAMES } from '@/domain/cockpit/periods';
import { FIGURE_NAMES } from '@/domain/figures/catalogue';
import { amountRule } from '@/domain/money/amountRule';
import { longestOpen } from '@/domain/openingHours';
import { anyNumber, oneOf, orUnknown, text } from '@/domain/validation/rules';
import type { App } from '@/server/pocketbase';
import { refuse, refuseFields } from '@/server/refusals';
import { selectNumber } from '@/server/sql';
import type { WriteRules } from '@/server/writes/writeRules';
import { agencyHours } from './readings';
import { updateAlerts } from './watch';

const MOST_RULES = 20;

/** What an empty limit is read as. It lies outside every range, whereas "above 0" is a rule of its own. */
const NO_LIMIT = -1;

function silenceProblem(app: App, { kind, threshold }: AlertCondition): string | undefined {
  const most = longestOpen(agencyHours(app));
  if (kind !== 'silence' || threshold <= most) return undefined;
  return `Must be at most ${most}, since the agency is never open for longer at a stretch.`;
}

export const alertRuleRules: WriteRules<'alertRules'> = {
  collection: 'alertRules',
  fields: {
    kind: oneOf(ALERT_KINDS),
    figure: orUnknown(oneOf(FIGURE_NAMES), 'swipes'),
    period: orUnknown<string>(oneOf(PERIOD_NAMES), ''),
    amount: orUnknown(amountRule, NO_LIMIT),
    // Its range depends on the kind and the figure.
    threshold: orUnknown(anyNumber('Must be a whole number.'), NO_LIMIT),
    note: text(LONGEST_RULE_NOTE),
  },
  asSent: ['amount'],
  review({ app, row, stored }) {
    if (!stored && selectNumber(app, 'SELECT count(*) FROM alertRules') >= MOST_RULES)
      refuse(400, `There can be at most ${MOST_RULES} alert rules.`);
    if (isAboutMoney(row)) {
      if (row.threshold > 0 && (row.threshold !== stored?.threshold || !row.amount))
        refuseFields({ threshold: 'The limit of a figure that is money goes in amount.' });
      if (row.amount === NO_LIMIT) refuseFields({ amount: 'Give the limit, in minor units.' });
      if (row.kind === 'below' && !row.amount) refuseFields({ amount: 'Must be above 0.' });
      return { threshold: 0, aboutMoney: true };
    }
    const isNewLimit = (['kind', 'figure', 'threshold'] as const).some(
      (field) => row[field] !== stored?.[field],
    );
    const threshold = isNewLimit && (thresholdProblem(row) ?? silenceProblem(app, row));
    if (threshold) refuseFields({ threshold });
    return {
      amount: 0,
      aboutMoney: false,
      ...(row.kind === 'silence' && { figure: 'swipes', period: '', anyTime: false }),
    };
  },
  afterSave: (context) => updateAlerts(context, ({ id }) => id === context.row.id),
};

export const alertRules: WriteRules<'alerts'> = {
  collection: 'alerts',
  fields: {},
  closed: 'Only its rule raises and clears an alert.',
};
