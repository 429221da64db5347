import type { ReactNode } from 'react';
import type { LogEvent } from '@/domain/event';
import { EventLine } from '@/ui/events/EventLine';
import { type Directory, DirectoryContext } from '@/ui/people/directory';
import { type Found, PeopleSearchContext } from '@/ui/people/peopleSearch';
import { findPeople, MARIA, PEOPLE, SAMUEL } from './people';

const EVERYONE = [...PEOPLE, MARIA, SAMUEL];

const DIRECTORY: Directory = {
  usePerson: (id) => EVERYONE.find((person) => person.id === id) ?? { id, name: null },
  linkTo: (id) => `/demo/table?open=${id}`,
};

const search = (text: string): Found => ({
  busy: false,
  hits: findPeople(PEOPLE, text).map((profile) => ({
    ...profile,
    lastNote: null,
    lastFeedback: null,
    customer: null,
  })),
});

/** Within this, the product's components find the sample people, and so never ask the server. */
export function Samples({ children }: { children: ReactNode }): ReactNode {
  return (
    <DirectoryContext value={DIRECTORY}>
      <PeopleSearchContext value={search}>{children}</PeopleSearchContext>
    </DirectoryContext>
  );
}

export function EventList({ events }: { events: readonly LogEvent[] }): ReactNode {
  return (
    <ol>
      {events.map((event) => (
        <li key={event.seq}>
          <EventLine event={event} />
        </li>
      ))}
    </ol>
  );
}
