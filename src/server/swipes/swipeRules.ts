import type { SwipeSource } from '@/domain/swipe';
import { toInstant } from '@/domain/time';
import { SWIPE_RULES, swipeProblems } from '@/domain/validation/swipeRules';
import type { Caller } from '@/server/caller';
import { unknownPeople } from '@/server/profiles/unknownPeople';
import { refuseAny } from '@/server/refusals';
import type { WriteRules } from '@/server/writes/writeRules';
import { storeQuickly } from './quickSwipes';

export const defaultSource = ({ role }: Caller): SwipeSource => (role === 'integration' ? 'app' : 'desk');

export const swipeRules: WriteRules<'swipes'> = {
  collection: 'swipes',
  fields: SWIPE_RULES,
  fixed: ['swiper', 'target'],
  review({ caller, now, row, stored }) {
    refuseAny(swipeProblems(row, now));
    const isNewAnswer = row.decision !== stored?.decision;
    const hasOwnTime = row.at !== '' && !(isNewAnswer && row.at === stored?.at);
    return {
      at: hasOwnTime ? row.at : toInstant(now.epochMs),
      source: row.source || defaultSource(caller),
      enteredBy: isNewAnswer ? caller.id : stored?.enteredBy,
    };
  },
  storeQuickly,
  explainRefusal: ({ app, row: { swiper, target } }) => refuseAny(unknownPeople(app, { swiper, target })),
};
