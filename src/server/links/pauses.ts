import { type Customer, isRunning } from '@/domain/customer';
import { holdProblems, type Period } from '@/domain/hold';
import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import { type Pause, PAUSE_RULES } from '@/domain/requests';
import type { CalendarDate } from '@/domain/time';
import type { Values } from '@/domain/values';
import { customerWithProfile, holdsOf } from '@/server/desk/contracts';
import { readAll } from '@/server/http';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { replaceRequest } from './requests';

/** A pause is a hold where there is a term to extend. Anyone else's profile is paused, with no end. */
export function contractToHold(app: App, profile: Id, today: CalendarDate): Customer | undefined {
  const customer = customerWithProfile(app, profile);
  return customer && isRunning(customer) && customer.termEnd >= today ? customer : undefined;
}

function periodUntil({ app, now }: Writer, contract: Customer, until: CalendarDate): Period {
  const period = { startsOn: contract.termStart > now.today ? contract.termStart : now.today, endsOn: until };
  if (until <= period.startsOn) refuseFields({ until: 'The day of return must lie ahead.' });
  const [problem] = Object.values(holdProblems(period, holdsOf(app, contract.id), contract));
  return problem ? refuseFields({ until: problem }) : period;
}

export function askForPause(writer: Writer, { id: profile }: Profile, body: Values): void {
  const { until, note } = readAll<Pause>(PAUSE_RULES, body);
  const contract = contractToHold(writer.app, profile, writer.now.today);
  const endsOn = contract ? periodUntil(writer, contract, until).endsOn : '';
  replaceRequest(writer, { profile, kind: 'pause', until: endsOn, note });
}

export function grantPause(writer: Writer, person: Profile, { until = '', note = '' }: Partial<Pause>): void {
  const contract = until && contractToHold(writer.app, person.id, writer.now.today);
  if (contract) {
    const period = periodUntil(writer, contract, until);
    createRow(writer, 'holds', { ...period, customer: contract.id, reason: note || 'At their request' });
    return;
  }
  // A suspension must not turn into a pause.
  if (person.status === 'active') updateRow(writer, 'profiles', person.id, { status: 'paused' });
  createRow(writer, 'notes', { profile: person.id, text: `Paused at their request. ${note}` });
}
