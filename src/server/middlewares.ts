import { pb } from './pocketbase';

/** For what screens ask over and over: a line in the request log for each would bury everything else. */
export const quiet = (): unknown[] => [pb.$apis.skipSuccessActivityLog()];

export const compressedAndQuiet = (): unknown[] => [pb.$apis.gzip(), ...quiet()];
