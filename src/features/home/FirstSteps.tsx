import CheckOutlined from '@ant-design/icons/CheckOutlined';
import type { ReactNode } from 'react';
import { AGENCY_ID } from '@/domain/agency';
import type { Id } from '@/domain/ids';
import { type Condition, isOneOf } from '@/domain/query';
import { ACCOUNTS_API } from '@/protocol/accounts';
import { SUGGESTIONS_API } from '@/protocol/suggestions';
import { useReply } from '@/store/endpoints';
import { useAppSelector, useRecord, useWindow } from '@/store/hooks';
import { selectAccount, selectTotals } from '@/store/selectors';
import { BrandImage } from '@/ui/brand/Brand';
import { Panel } from '@/ui/layout/Panel';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { type Progress, stepsFor } from './firstStepList';
import styles from './Home.module.css';
import { useHasRows } from './useHasRows';

const SIGNED = isOneOf('status', ['active', 'on hold', 'completed', 'cancelled']);
const PITCHED: Condition = {
  anyOf: [{ field: 'first', op: '!=', value: '' }, isOneOf('status', ['sent', 'accepted', 'declined'])],
};

function useProgress(firstCustomer: Id | undefined): Progress {
  const people = useAppSelector((state) => selectTotals(state)?.profiles ?? 0);
  const undecided = useReply(SUGGESTIONS_API.undecided, { tag: '' }, { asOf: people > 0 }).data?.profiles;
  return {
    hasName: Boolean(useRecord('agency', AGENCY_ID)?.name),
    hasMail: useReply(ACCOUNTS_API.mail, undefined).data?.enabled ?? false,
    hasPackage: useHasRows('packages'),
    hasPeople: people > 0,
    // The customer's own consent is not enough: it takes a second person.
    hasConsent: undecided !== undefined && people - undecided > 1,
    firstCustomer,
  };
}

function Checklist({ firstCustomer }: Pick<Progress, 'firstCustomer'>): ReactNode {
  const role = useAppSelector(selectAccount)?.role ?? 'viewer';
  const steps = stepsFor(useProgress(firstCustomer));
  const next = steps.find(({ done, optional }) => !done && !optional);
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
                {!step.done && <p>{step.text}</p>}
              </div>
              {!step.done && step.roles.includes(role) && (
                <LinkButton href={step.href} type={step === next ? 'primary' : 'default'}>
                  {step.action}
                </LinkButton>
              )}
            </li>
          ))}
        </ol>
        <BrandImage />
      </div>
    </Panel>
  );
}

/** Shown until the agency has a customer, and a pitch or a match. The steps tick themselves off. */
export function FirstSteps({ hasMatches }: { hasMatches: boolean }): ReactNode {
  const customers = useWindow({ collection: 'customers', where: [SIGNED], perPage: 1 }).ids;
  const pitches = useWindow(
    hasMatches ? null : { collection: 'suggestions', where: [PITCHED], perPage: 1 },
  ).ids;
  const isUnderWay = customers?.length !== 0 && (hasMatches || pitches?.length !== 0);
  return isUnderWay ? null : <Checklist firstCustomer={customers?.[0]} />;
}
