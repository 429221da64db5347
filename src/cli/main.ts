import { Command } from 'commander';
import { CommandError } from './commandError';
import { serveCommand } from './commands/serve';

const program = new Command('matchdeck').description('The live operations room of a matchmaking agency.');

for (const command of [serveCommand]) program.addCommand(command());

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof CommandError ? `matchdeck: ${error.message}` : error);
  process.exitCode = 1;
});
