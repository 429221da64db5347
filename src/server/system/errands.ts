import type { Errand, ErrandOutcome, Errands } from '@/protocol/errands';
import { ENV } from '@/protocol/startup';
import { pb } from '@/server/pocketbase';

/** Waits for Node to do it, and throws the reason if it could not. */
export function runErrand<Kind extends keyof Errands>(
  kind: Kind,
  ...values: Errand<Kind>['values']
): ReturnType<Errands[Kind]> {
  const command = pb.$os.cmd(pb.$os.getenv(ENV.node), `${pb.__hooks}/../cli/errand.cjs`);
  // Not as an argument, which every account on the machine can read.
  const errand = JSON.stringify({ kind, values } satisfies Errand<Kind>);
  command.stdin = pb.$filesystem.fileFromBytes(errand, 'errand.json').reader.open();
  const { result, failure } = JSON.parse(pb.toString(command.output())) as ErrandOutcome<Kind>;
  if (failure) throw new Error(failure);
  return result as ReturnType<Errands[Kind]>;
}
