import { ERRAND, type Errand } from '@/protocol/errands';
import { ENV } from '@/protocol/startup';
import { pb } from '@/server/pocketbase';

/** Waits for the command to do it, and throws the reason if it could not. */
export function runErrand(errand: Errand): void {
  const program = `${pb.__hooks}/../cli/matchdeck.cjs`;
  const command = pb.$os.cmd(pb.$os.getenv(ENV.node), '--no-warnings', program, ERRAND.command);
  // Not as an argument, which every account on the machine can read.
  command.env = [...Array.from(command.environ()), `${ERRAND.variable}=${JSON.stringify(errand)}`];
  const reason = pb.toString(command.combinedOutput()).trim();
  if (reason) throw new Error(reason);
}
