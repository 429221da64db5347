import { Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import {
  type Attendee,
  type AttendeeStatus,
  HOLDS_A_PLACE,
  PLACES_FIELD,
  waitingListOf,
} from '@/domain/evenings/evening';
import type { Id } from '@/domain/ids';
import { GENDERS } from '@/domain/profile';
import { actionOf } from '@/protocol/endpoint';
import { EVENINGS_API } from '@/protocol/evenings';
import { SOUGHT } from '@/records/people/wording';
import { useWrite } from '@/records/useWrite';
import { useMay } from '@/store/hooks';
import { Figure, FigureRow } from '@/ui/layout/Figure';
import { Panel } from '@/ui/layout/Panel';
import { formatCount } from '@/ui/numbers';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { Empty } from '@/ui/states/States';
import styles from './Evenings.module.css';
import { GuestRow } from './GuestRow';
import type { Night } from './useNight';
import { WalkIn } from './WalkIn';

function groupsOf(attendees: readonly Attendee[]): [title: string, guests: Attendee[]][] {
  const at = (...statuses: AttendeeStatus[]): Attendee[] =>
    attendees.filter(({ status }) => statuses.includes(status));
  return [
    ['With a place', at(...HOLDS_A_PLACE).sort((a, b) => (a.number || Infinity) - (b.number || Infinity))],
    ['Waiting list', waitingListOf(attendees)],
    ['Invited', at('invited')],
    ['Not coming', at('no-show', 'cancelled')],
  ];
}

function Counts({ night: { evening, attendees, overview } }: { night: Night }): ReactNode {
  const genders = new Map(overview?.guests.map(({ profile, gender }) => [profile, gender]));
  const placed = attendees.filter(({ status }) => HOLDS_A_PLACE.includes(status));
  const byGender = GENDERS.map((gender) => ({
    gender,
    count: placed.filter(({ profile }) => genders.get(profile) === gender).length,
    places: evening[PLACES_FIELD[gender]],
  }));
  return (
    <FigureRow>
      <Figure
        label="Here"
        tone="good"
        value={placed.filter(({ status }) => status === 'arrived').length}
        note={`of ${placed.length} with a place`}
        testId="guests-here"
      />
      {overview &&
        byGender
          .filter(({ count, places }) => count + places > 0)
          .map(({ gender, count, places }) => (
            <Figure
              key={gender}
              label={SOUGHT[gender]}
              value={count}
              note={places ? `of ${formatCount(places, 'place')}` : 'with a place'}
            />
          ))}
    </FigureRow>
  );
}

export function Guests({ night }: { night: Night }): ReactNode {
  const { evening, attendees } = night;
  const [typed, setTyped] = useState('');
  const [write] = useWrite();
  const mayAdd = useMay(EDITORS) && evening.status !== 'released';
  function add(profile: Id): void {
    if (!profile) return;
    // Once it has begun, whoever is added is standing at the door.
    const intent =
      evening.round > 0
        ? night.checkIn(profile)
        : actionOf(EVENINGS_API.place, { id: evening.id, profile, status: 'booked' });
    void write(intent, { label: 'Add a guest', done: 'Added' });
  }
  return (
    <>
      <Counts night={night} />
      <div className={styles.tools}>
        <Input
          allowClear
          aria-label="Find a guest"
          placeholder="Find a guest by name or number"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {mayAdd && (
          <PersonPicker
            aria-label="Add from the pool"
            placeholder="Add from the pool"
            value=""
            onChange={add}
            accepts={({ id }) => !(id in night.numbers)}
          />
        )}
        {mayAdd && <WalkIn night={night} />}
      </div>
      {attendees.length === 0 && (
        <Panel>
          <Empty title="Nobody is on the list yet">
            Share the sign-up page, add people from the pool, or invite a selection from Profiles.
          </Empty>
        </Panel>
      )}
      {groupsOf(attendees).map(
        ([title, guests]) =>
          guests.length > 0 && (
            <Panel key={title} title={title} aside={guests.length} flush>
              <ul className={styles.guests}>
                {guests.map((guest) => (
                  <GuestRow key={guest.id} night={night} guest={guest} sought={typed} />
                ))}
              </ul>
            </Panel>
          ),
      )}
    </>
  );
}
