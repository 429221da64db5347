import { AutoComplete } from 'antd';
import { type ReactNode, useMemo, useState } from 'react';
import type * as Cities from './cities';
import type { ControlProps } from './Field';
import styles from './Form.module.css';
import { useLoaded } from './useLoaded';

const loadCities = (): Promise<typeof Cities> => import('./cities');

interface Props extends Omit<ControlProps<string>, 'onChange'> {
  /** A place chosen from the list comes with its location; one that is only typed has none. */
  onChange: (name: string, location?: Cities.City['location']) => void;
  homeCountry: string;
}

export function CityInput({ value, onChange, homeCountry, ...wiring }: Props): ReactNode {
  const [touched, setTouched] = useState(false);
  const cities = useLoaded(loadCities, touched);
  const options = useMemo(
    () =>
      cities?.citiesLike(value, homeCountry).map((city, index) => ({
        value: `${index}\t${city.name}`,
        title: `${city.name}, ${city.region}`,
        label: (
          <>
            {city.name} <small className={styles.aside}>{city.region}</small>
          </>
        ),
        city,
      })),
    [cities, value, homeCountry],
  );
  return (
    <AutoComplete
      {...wiring}
      value={value}
      options={options}
      defaultActiveFirstOption
      onFocus={() => setTouched(true)}
      onChange={(text: string) => {
        const city = options?.find((option) => option.value === text)?.city;
        onChange(city?.name ?? text, city?.location);
      }}
      popupRender={(list) => (
        <>
          {list}
          <small className={styles.credit}>Places from GeoNames, CC BY 4.0</small>
        </>
      )}
    />
  );
}
