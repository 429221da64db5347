import type { ReactNode } from 'react';
import type { DeskFigures } from '@/domain/cockpit/board';
import { useIsDisplay } from '@/features/cockpit/audience';
import { useAppSelector } from '@/store/hooks';
import { selectTotals } from '@/store/selectors';
import { listLink } from '@/ui/navigation/links';
import { formatPercent } from '@/ui/numbers';
import { Meter, Opens, Panel } from './Panel';
import styles from './Panels.module.css';
import { formatGroup } from './words';

const STEPS = [
  { name: 'suggestions', label: 'Suggested', tone: 'accent', href: listLink('suggestions') },
  { name: 'matches', label: 'Matched', tone: 'match', href: listLink('matches') },
  {
    name: 'introductions',
    label: 'Introduced',
    tone: 'info',
    href: listLink('matches', { reached: 'introduced' }),
  },
  { name: 'meetings', label: 'Met', tone: 'info', href: listLink('matches', { reached: 'met' }) },
  {
    name: 'relationships',
    label: 'In a relationship',
    tone: 'good',
    href: listLink('matches', { stage: 'relationship' }),
  },
] as const;

/** A display's counters lack the last two steps. It gets them from the board, once they are large enough. */
export function Funnel({
  title,
  outcomes,
}: {
  title: string;
  outcomes?: DeskFigures['outcomes'];
}): ReactNode {
  const totals = useAppSelector(selectTotals);
  const { meetings, relationships } = (useIsDisplay() ? outcomes : totals) ?? {};
  const sizes = { ...totals, meetings, relationships };
  const values = STEPS.map(({ name }) => sizes[name]);
  const widest = Math.max(1, ...values.map((value) => value ?? 0));
  return (
    <Panel title={title} aside="all time">
      <ol className={styles.funnel}>
        {STEPS.map(({ name, label, tone, href }, index) => {
          const [before, value] = [values[index - 1], values[index]];
          return (
            <li key={name}>
              <Opens className={styles.step} href={href} tone={tone}>
                <span>{label}</span>
                {/* People also match without having been suggested, so a step can outgrow the one before. */}
                <small>{before && value && value <= before ? formatPercent(value / before) : ''}</small>
                <data value={value ?? undefined} data-testid={`funnel-${name}`}>
                  {formatGroup(value)}
                </data>
                <Meter share={(value ?? 0) / widest} />
              </Opens>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
