import { Command } from 'commander';
import { explain } from './commandError';
import { backupCommand } from './commands/backup';
import { evaluateCommand } from './commands/evaluate';
import { importCommand, undoImportCommand } from './commands/import';
import { restoreCommand } from './commands/restore';
import { serveCommand } from './commands/serve';
import { simulateCommand } from './commands/simulate';
import { userCommand } from './commands/user';
import { verifyCommand } from './commands/verify';

/** The build fills this in from package.json. */
declare const PACKAGE_VERSION: string;

const program = new Command('matchdeck')
  .description('The live operations room of a matchmaking agency.')
  .version(PACKAGE_VERSION);

for (const command of [
  serveCommand,
  importCommand,
  undoImportCommand,
  simulateCommand,
  verifyCommand,
  evaluateCommand,
  backupCommand,
  restoreCommand,
  userCommand,
])
  program.addCommand(command());

program.parseAsync().catch((error: unknown) => {
  const explanation = explain(error);
  console.error(explanation ? `matchdeck: ${explanation}` : error);
  process.exitCode = 1;
});
