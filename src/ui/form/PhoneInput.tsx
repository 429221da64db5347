import { type ReactNode, useState } from 'react';
import type { ControlProps } from './Field';
import { TextInput } from './inputs';
import type * as Phones from './phones';
import { useLoaded } from './useLoaded';

const loadPhones = (): Promise<typeof Phones> => import('./phones');

/** Tidies a number that was typed here when the field is left. Anything else is kept as it is. */
export function PhoneInput({
  region,
  onChange,
  ...input
}: ControlProps<string> & { region: string }): ReactNode {
  const [typed, setTyped] = useState(false);
  const phones = useLoaded(loadPhones, true);
  return (
    <TextInput
      {...input}
      inputMode="tel"
      onChange={(text) => {
        setTyped(true);
        onChange(text);
      }}
      onBlur={() => typed && onChange(phones?.internationalPhone(input.value, region) ?? input.value)}
    />
  );
}
