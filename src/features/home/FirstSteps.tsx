import CheckOutlined from '@ant-design/icons/CheckOutlined';
import type { ReactNode } from 'react';
import { EDITORS, OWNERS, type Role } from '@/domain/account';
import { useAppSelector, useWindow } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { BrandImage } from '@/ui/brand/Brand';
import { Panel } from '@/ui/layout/Panel';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { listLink } from '@/ui/navigation/links';
import styles from './Home.module.css';

interface Step {
  title: string;
  text: string;
  done: boolean;
  action: string;
  href: string;
  roles: readonly Role[];
}

const stepsFor = (hasPeople: boolean, hasPackage: boolean): Step[] => [
  {
    title: 'Say what you sell',
    text: 'A package is a number of introductions, a term and a rhythm.',
    done: hasPackage,
    action: 'Add a package',
    href: '/packages',
    roles: OWNERS,
  },
  {
    title: 'Bring in your people',
    text: 'Everyone who could be introduced, paying or not. Import your spreadsheet, or type them in under Profiles.',
    done: hasPeople,
    action: 'Import a file',
    href: '/import',
    roles: EDITORS,
  },
  {
    title: 'Sign your first customer',
    text: 'From then on, this page tells you each morning who is due and what is owed.',
    done: false,
    action: 'Sell a package',
    href: listLink('customers', { new: 1 }),
    roles: EDITORS,
  },
];

/** Shown until the first customer signs. The steps tick themselves off from what the agency holds. */
export function FirstSteps({ hasPeople }: { hasPeople: boolean }): ReactNode {
  const role = useAppSelector(selectAccount)?.role ?? 'viewer';
  const { ids: packages } = useWindow({ collection: 'packages', perPage: 1 });
  const steps = stepsFor(hasPeople, Boolean(packages?.length));
  const next = steps.find(({ done }) => !done);
  return (
    <Panel
      title="First steps"
      footer="To look around a sample agency first, start a second server with --demo --port 8091"
    >
      <div className={styles.firstSteps}>
        <ol>
          {steps.map((step, index) => (
            <li key={step.title} data-done={step.done || undefined}>
              <span className={styles.number}>
                {step.done ? <CheckOutlined aria-label="Done" /> : index + 1}
              </span>
              <div>
                <h3>{step.title}</h3>
                {!step.done && (
                  <>
                    <p>{step.text}</p>
                    {step.roles.includes(role) && (
                      <LinkButton href={step.href} type={step === next ? 'primary' : 'default'}>
                        {step.action}
                      </LinkButton>
                    )}
                  </>
                )}
              </div>
            </li>
          ))}
        </ol>
        <BrandImage />
      </div>
    </Panel>
  );
}
