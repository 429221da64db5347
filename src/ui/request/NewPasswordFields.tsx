import { type ReactNode, useState } from 'react';
import { MAX_PASSWORD_BYTES, MIN_PASSWORD_LENGTH, type Strength, strengthOf } from '@/domain/password';
import type { Tone } from '@/ui/theme/palette';
import { TextField } from './Fields';
import styles from './Request.module.css';

const TONES: Record<Strength, Tone> = { Weak: 'danger', Medium: 'warning', Strong: 'good' };

export type NewPasswordNames = 'password' | 'passwordConfirm';

function StrengthMeter({ password }: { password: string }): ReactNode {
  const strength = password ? strengthOf(password) : undefined;
  return (
    <span
      className={styles.meter}
      data-strength={strength}
      data-tone={strength ? TONES[strength] : 'neutral'}
    >
      <span aria-live="polite">{strength ?? 'Enter a password'}</span>
    </span>
  );
}

export function NewPasswordFields({ optional, size }: { optional?: boolean; size?: 'large' }): ReactNode {
  const [password, setPassword] = useState('');
  const shared = { type: 'password', autoComplete: 'new-password', required: !optional || !!password, size };
  return (
    <>
      <TextField
        {...shared}
        name="password"
        label="New password"
        minLength={MIN_PASSWORD_LENGTH}
        maxLength={MAX_PASSWORD_BYTES}
        onChange={(event) => setPassword(event.target.value)}
        hint={<StrengthMeter password={password} />}
      />
      <TextField {...shared} name="passwordConfirm" label="Repeat it" />
    </>
  );
}
