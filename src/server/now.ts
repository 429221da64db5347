// The agency's time. Only `serve --demo` shifts it: no request, setting or variable of a real agency can.
// Tokens, rate limits and timeouts keep to the real clock.
import { SECOND_MS } from '@/domain/time';
import { ENV } from '@/protocol/startup';
import { pb } from './pocketbase';

let clockFile: string | undefined;

export function clockShiftMs(): number {
  clockFile ??= pb.$os.getenv(ENV.clockFile);
  return clockFile ? Number(pb.toString(pb.$os.readFile(clockFile))) : 0;
}

export const nowMs = (): number => Date.now() + clockShiftMs();

/** The shift as SQLite's date functions take it. Each write hands it to the triggers, for `NOW`. */
export const clockShiftSql = (): string => `${clockShiftMs() / SECOND_MS} seconds`;
