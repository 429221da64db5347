import { Command } from 'commander';
import { explain } from './client/session';
import { importCommand } from './commands/import';
import { serveCommand } from './commands/serve';
import { simulateCommand } from './commands/simulate';
import { verifyCommand } from './commands/verify';

const program = new Command('matchdeck').description('The live operations room of a matchmaking agency.');

for (const command of [serveCommand, importCommand, simulateCommand, verifyCommand])
  program.addCommand(command());

program.parseAsync().catch((error: unknown) => {
  const explanation = explain(error);
  console.error(explanation ? `matchdeck: ${explanation}` : error);
  process.exitCode = 1;
});
