/** How the `matchdeck` command tells the server what to put into an empty data folder. */
export const ENV = {
  email: 'MATCHDECK_EMAIL',
  password: 'MATCHDECK_PASSWORD',
  timeZone: 'MATCHDECK_TIME_ZONE',
  /** `1` marks the agency as sample data. */
  sample: 'MATCHDECK_SAMPLE',
  /** Where a browser on this machine finds the app, at every start. */
  servedAt: 'MATCHDECK_SERVED_AT',
  /** For the demo: a file that holds how many ms the server's clock is ahead. It is read at every use. */
  clockFile: 'MATCHDECK_CLOCK_FILE',
  /** The program that runs the command, for the server's errands. */
  node: 'MATCHDECK_NODE',
  /** `1` while a backup is unpacked and checked in a folder of its own. */
  trial: 'MATCHDECK_TRIAL',
} as const;

/** The server prints this line when it has created the owner and the admin from those variables. */
export const FIRST_ACCOUNTS_CREATED = 'matchdeck: created the first accounts';

/** The server prints this line to be stopped, and started again on the backup that has been prepared. */
export const RESTORE_PREPARED = 'matchdeck: a restore is prepared';
