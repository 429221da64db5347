// The top 20, a pair and a pool check, for each of 20 people.
import { askPair, candidatesFor, post } from '../support/ranking';
import { atBothSizes } from './atBothSizes';

const ASKERS = 20;

export const measure = () =>
  atBothSizes(({ server: { owner }, people, ids }) => {
    const askers = people.filter(({ status }) => status === 'active').slice(0, ASKERS);
    return {
      'top 20': askers.map(({ id }) => async () => {
        const { length } = await candidatesFor(owner, id);
        if (length < 20 && people.length >= 100_000) throw new Error(`Only ${length} candidates were found`);
      }),
      pair: askers.map(
        ({ id }) =>
          () =>
            askPair(owner, id, ids.at(-1)!),
      ),
      'pool check': askers.slice(0, 4).map((asker) => () => post(owner, 'poolCheck', asker)),
    };
  });
