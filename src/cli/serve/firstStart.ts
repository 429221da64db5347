import { randomBytes } from 'node:crypto';
import { CommandError } from '@/cli/commandError';
import { MAX_PASSWORD_BYTES, MIN_PASSWORD_LENGTH } from '@/domain/password';
import { PROFILE_RULES } from '@/domain/validation/profileRules';
import { checkFields } from '@/domain/validation/rules';
import { ENV } from '@/protocol/startup';

export const DEFAULT_EMAIL = 'owner@example.com';

export const isEmail = (email: string): boolean =>
  email !== '' && !checkFields(PROFILE_RULES, { email }).problems.email;

export const madeUpPassword = (): string => randomBytes(10).toString('hex');

export interface SignIn {
  email: string;
  password: string;
  /** Only a password that we made up is ever printed or stored. */
  generated: boolean;
}

/** The owner's and the admin's sign-in, should the data folder turn out to be empty. */
export function firstSignIn(): SignIn {
  const email = process.env[ENV.email]?.trim() || DEFAULT_EMAIL;
  const password = process.env[ENV.password];
  if (!isEmail(email))
    throw new CommandError(`${ENV.email} is not an email address. Set it to one, such as ${DEFAULT_EMAIL}.`);
  if (!password) return { email, password: madeUpPassword(), generated: true };
  if ([...password].length < MIN_PASSWORD_LENGTH)
    throw new CommandError(`${ENV.password} is too short. Use at least ${MIN_PASSWORD_LENGTH} characters.`);
  if (Buffer.byteLength(password) > MAX_PASSWORD_BYTES)
    throw new CommandError(`${ENV.password} is too long. Use at most ${MAX_PASSWORD_BYTES} bytes.`);
  return { email, password, generated: false };
}

export function firstTimeZone(): string {
  const timeZone = process.env[ENV.timeZone] || undefined;
  try {
    const resolved = new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
    // A machine whose TZ is empty or misspelt has no zone that anything else would know.
    return resolved && resolved !== 'Etc/Unknown' ? resolved : 'UTC';
  } catch {
    throw new CommandError(`${ENV.timeZone} is not a time zone. Set it to a name such as Europe/Berlin.`);
  }
}

export const describeSignIn = ({ email, password, generated }: SignIn): string =>
  `  Email:    ${email}\n  Password: ${generated ? password : `the one in ${ENV.password}`}`;
