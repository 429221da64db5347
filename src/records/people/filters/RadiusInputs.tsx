import { type ReactNode, useState } from 'react';
import { type Criterion, FILTER_LIMITS } from '@/domain/filters/criterion';
import { NOWHERE } from '@/domain/places';
import { useRegion } from '@/records/people/inputs';
import { CityInput } from '@/ui/form/CityInput';
import type { ControlProps } from '@/ui/form/Field';
import { LengthInput } from '@/ui/form/LengthInput';

type Radius = Extract<Criterion, { op: 'within' }>;

/** Only a place chosen from the list counts, so neither typed text nor anyone's own location reaches the URL. */
export function RadiusInputs({ value, onChange }: ControlProps<Radius>): ReactNode {
  const homeCountry = useRegion();
  const [distance, setDistance] = useState<number | string>(value.km);
  const [place, setPlace] = useState(value.place);
  const kmIn = (typed: number | string): number =>
    typeof typed === 'number' && typed <= FILTER_LIMITS.km ? typed : 0;
  return (
    <>
      <LengthInput
        aria-label="Radius"
        length="distanceKm"
        status={distance && !kmIn(distance) ? 'error' : undefined}
        value={distance}
        onChange={(typed) => {
          setDistance(typed);
          onChange({ ...value, km: kmIn(typed) });
        }}
      />
      <p>of a place chosen from the list</p>
      <CityInput
        aria-label="Place"
        homeCountry={homeCountry}
        value={place}
        onChange={(name, location) => {
          setPlace(name);
          onChange({ ...value, place: location ? name : '', location: location ?? NOWHERE });
        }}
      />
    </>
  );
}
