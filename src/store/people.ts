import { createSlice, freeze, original } from '@reduxjs/toolkit';
import type { Id } from '@/domain/ids';
import type { Person } from '@/domain/person';
import { eventsPulled, peopleLoaded, snapshotTaken } from './actions';

/** Names for the ids in rows and events. One that was dropped is looked up again when a screen shows it. */
export type People = Record<Id, Person>;

export const PEOPLE_LIMIT = 2500;

function withPeople(people: People, arrivals: readonly Person[]): People {
  const latest = new Map(arrivals.map((person) => [person.id, person]));
  const news = [...latest.values()].filter(
    ({ id, name, photo, availability }) =>
      people[id]?.name !== name || people[id].photo !== photo || people[id].availability !== availability,
  );
  if (news.length === 0) return people;
  const all = { ...people };
  for (const person of news) all[person.id] = person;
  for (const id of Object.keys(all).slice(0, -PEOPLE_LIMIT)) Reflect.deleteProperty(all, id);
  // Immer would otherwise visit every name to freeze it.
  return freeze(all);
}

export const peopleSlice = createSlice({
  name: 'people',
  initialState: {} as People,
  reducers: {},
  extraReducers: (on) =>
    on
      .addCase(snapshotTaken, (_, { payload }) => withPeople({}, payload.people))
      .addCase(eventsPulled, (people, { payload }) => withPeople(original(people) as People, payload.people))
      .addCase(peopleLoaded, (draft, { payload }) => {
        const people = original(draft) as People;
        // A name that is here already came with an event, and so may be newer than this reply.
        return withPeople(
          people,
          payload.filter(({ id }) => !people[id]),
        );
      }),
});
