import { Command } from 'commander';
import { prepareRestore } from '@/cli/restore/prepare';
import { ERRAND, type Errand } from '@/protocol/errands';
import { sendMail } from '@/sender/smtp';

async function errand(): Promise<void> {
  const wanted = JSON.parse(process.env[ERRAND.variable] ?? '') as Errand;
  try {
    if (wanted.kind === 'mail') console.log((await sendMail(wanted.smtp, wanted.message))?.cause ?? '');
    else console.log(await prepareRestore(wanted.folder, wanted.zip));
  } catch (error) {
    console.log((error as Error).message);
  }
}

export const errandCommand = (): Command => new Command(ERRAND.command).action(errand);
