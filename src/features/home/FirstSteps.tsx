import type { ReactNode } from 'react';
import { BrandImage } from '@/ui/brand/Brand';
import { Panel } from '@/ui/layout/Panel';
import styles from './Home.module.css';

const STEPS = [
  {
    title: 'Bring in your people',
    text: 'A CSV file with a row for each person. Columns that Matchdeck does not know become custom fields.',
    command: `npx matchdeck import profiles people.csv --url ${location.origin}`,
  },
  {
    title: 'Add their likes and passes',
    text: 'Each row has from_ref, to_ref and decision. Two likes make a match.',
    command: `npx matchdeck import swipes swipes.csv --url ${location.origin}`,
  },
  {
    title: 'Or look around first',
    text: 'A sample agency with live traffic, kept apart from your own data.',
    command: 'npm run demo -- --port 8091',
  },
];

export function FirstSteps(): ReactNode {
  return (
    <Panel
      title="Nobody is in the pool yet"
      footer="Run these in the Matchdeck folder, with MATCHDECK_EMAIL and MATCHDECK_PASSWORD set to your sign-in."
    >
      <div className={styles.firstSteps}>
        <ol>
          {STEPS.map(({ title, text, command }) => (
            <li key={title}>
              <h3>{title}</h3>
              <p>{text}</p>
              <code>{command}</code>
            </li>
          ))}
        </ol>
        <BrandImage />
      </div>
    </Panel>
  );
}
