import type { EVENING_FIGURES } from '@/domain/figures/evenings';
import type { Rows } from './definition';

const atEvenings = (table: Rows['table']): Omit<Rows, 'people'> => ({
  table,
  from: `evenings AS e CROSS JOIN ${table} AS r ON r.evening = e.id`,
  at: 'e.startsAt',
  detail: 'e.name',
  keys: { evening: 'e.id' },
});

const GUESTS = { ...atEvenings('attendees'), people: ['r.profile'] } satisfies Rows;

const CAME = `r.status IN ('arrived', 'left')`;
const IS_RELEASED = `e.status = 'released'`;
const IS_MUTUAL = `answerA = 'like' AND answerB = 'like'`;

export const EVENING_ROWS: Record<keyof typeof EVENING_FIGURES, Rows> = {
  evenings: {
    table: 'evenings',
    from: 'evenings AS r',
    where: 'r.round > 0',
    at: 'r.startsAt',
    people: [],
    detail: 'r.name',
  },
  eveningGuests: { ...GUESTS, where: CAME },
  eveningNoShows: { ...GUESTS, where: `r.status = 'no-show'` },
  eveningMatches: {
    ...atEvenings('seats'),
    where: `${IS_RELEASED} AND ${IS_MUTUAL}`,
    people: ['r.a', 'r.b'],
  },
  guestsMatched: {
    ...GUESTS,
    where: `${IS_RELEASED} AND ${CAME}`,
    amount: `EXISTS (SELECT 1 FROM seats WHERE evening = e.id AND r.profile IN (+a, +b) AND ${IS_MUTUAL})`,
  },
};
