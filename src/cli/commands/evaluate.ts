import { Command } from 'commander';
import { readAll } from '@/cli/client/records';
import { credentialsFromEnvironment, signIn } from '@/cli/client/session';
import { crossValidate, type Evaluation } from '@/cli/evaluate/crossValidate';
import { urlOption } from '@/cli/options';
import { STAFF } from '@/domain/account';
import { RANKED_FIELDS } from '@/domain/suggestions/checks';
import { dateIn } from '@/domain/zonedTime';

const line = (label: string, ...cells: string[]): string =>
  label.padEnd(28) + cells.map((cell) => cell.padStart(11)).join('');

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const report = ({ swipes, pairs, mutual, rankers, calibration }: Evaluation): string =>
  [
    `${swipes} swipes. In ${pairs} pairs both have answered, and ${mutual} of those liked each other.`,
    'Each pair was scored without its own two answers.',
    '',
    line('Ranker', 'AUC', 'NDCG@3'),
    ...rankers.map(({ name, auc, ndcg }) => line(name, auc.toFixed(3), ndcg.toFixed(3))),
    '',
    line('Calibration, lowest first', 'Predicted', 'Observed'),
    ...calibration.map((band) =>
      line(`${band.pairs} pairs`, percent(band.predicted), percent(band.observed)),
    ),
  ].join('\n');

async function evaluate({ url, json }: { url: string; json?: boolean }): Promise<void> {
  const { client, agency } = await signIn(url, credentialsFromEnvironment(), STAFF);
  const [profiles, swipes] = await Promise.all([
    readAll(client, 'profiles', RANKED_FIELDS),
    readAll(client, 'swipes', ['swiper', 'target', 'decision']),
  ]);
  const evaluation = crossValidate(profiles, swipes, dateIn(Date.now(), agency.timeZone));
  console.log(json ? JSON.stringify(evaluation) : report(evaluation));
}

export const evaluateCommand = (): Command =>
  new Command('evaluate')
    .description("measure the chances on the agency's own swipes, beside simple baselines")
    .addOption(urlOption())
    .option('--json', 'print the figures as JSON')
    .action(evaluate);
