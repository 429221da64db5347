import { ALERT_FIGURES, ALERT_KINDS, LONGEST_NOTE, thresholdRange } from '@/domain/alert';
import { anyNumber, oneOf, orUnknown, text } from '@/domain/validation/rules';
import { refuse, refuseFields } from '@/server/refusals';
import { selectNumber } from '@/server/sql';
import type { WriteRules } from '@/server/writes/writeRules';
import { updateAlerts } from './watch';

const MOST_RULES = 20;

export const alertRuleRules: WriteRules<'alertRules'> = {
  collection: 'alertRules',
  fields: {
    kind: oneOf(ALERT_KINDS),
    figure: orUnknown(oneOf(ALERT_FIGURES), 'swipes'),
    // Its range depends on the kind and the figure.
    threshold: anyNumber('Must be a whole number.'),
    note: text(LONGEST_NOTE),
  },
  review({ app, row, stored }) {
    if (!stored && selectNumber(app, 'SELECT count(*) FROM alertRules') >= MOST_RULES)
      refuse(400, `There can be at most ${MOST_RULES} alert rules.`);
    const [least, most] = thresholdRange(row);
    if (!Number.isInteger(row.threshold) || row.threshold < least || row.threshold > most)
      refuseFields({ threshold: `Must be a whole number from ${least} to ${most}.` });
    return row.kind === 'silence' ? { figure: 'swipes', anyTime: false } : undefined;
  },
  afterSave: (context) => updateAlerts(context, ({ id }) => id === context.row.id),
};

export const alertRules: WriteRules<'alerts'> = {
  collection: 'alerts',
  fields: {},
  closed: 'Only its rule raises and clears an alert.',
};
