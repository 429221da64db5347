import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { FIGURE_NAMES, FIGURES } from '@/domain/figures/catalogue';
import { useAppSelector } from '@/store/hooks';
import { selectAgency } from '@/store/selectors';
import { Printout } from '@/ui/layout/Printout';
import styles from './Reports.module.css';
import { Section } from './Sections';
import { useView } from './view';
import { filterTexts, usePeriodText } from './words';

/** True while the browser lays the page out for paper, which gets the theme's light colours. */
function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const { dataset } = document.documentElement;
    let screenMode: string | undefined;
    const start = (): void => {
      screenMode ??= dataset.mode;
      dataset.mode = 'light';
      flushSync(() => setPrinting(true));
    };
    const end = (): void => {
      dataset.mode = screenMode ?? dataset.mode;
      screenMode = undefined;
      setPrinting(false);
    };
    addEventListener('beforeprint', start);
    addEventListener('afterprint', end);
    return () => {
      removeEventListener('beforeprint', start);
      removeEventListener('afterprint', end);
      end();
    };
  }, []);
  return isPrinting;
}

/** The report as it prints: under the agency's name, and followed by what each figure counts. */
export function Paper({ children }: { children: ReactNode }): ReactNode {
  const [{ report, address }, periodText] = [useView(), usePeriodText()];
  const agency = useAppSelector(selectAgency);
  if (!useIsPrinting()) return null;
  const about = [
    `Against ${periodText(report.before)}`,
    ...filterTexts(address.filter, report.names),
    `Printed ${periodText({ from: report.today, to: report.today })}`,
    ...(agency?.sample ? ['Sample data'] : []),
  ];
  return (
    <Printout>
      <div className={styles.paper}>
        <header>
          <h1>{[agency?.name, periodText(report)].filter(Boolean).join(': ')}</h1>
          <p>{about.join(' · ')}</p>
        </header>
        {children}
        <Section title="What the figures count">
          <ul className={styles.definitions}>
            {FIGURE_NAMES.filter((name) => report.figures[name]).map((name) => (
              <li key={name}>
                <b>{FIGURES[name].label}.</b> {FIGURES[name].counts}
              </li>
            ))}
          </ul>
        </Section>
      </div>
    </Printout>
  );
}
