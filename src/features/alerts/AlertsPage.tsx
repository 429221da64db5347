import BellOutlined from '@ant-design/icons/BellOutlined';
import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { AGENCY_ID } from '@/domain/agency';
import { useAppSelector, useRecord, useRows } from '@/store/hooks';
import { selectCurrency } from '@/store/selectors';
import { useDraft } from '@/store/useDraft';
import { Page } from '@/ui/layout/Page';
import { Items, Section } from '@/ui/request/Layouts';
import { Awaited } from '@/ui/states/Awaited';
import { Empty, Loading } from '@/ui/states/States';
import { OpeningHoursForm } from './OpeningHoursForm';
import { draftOf, newRuleDraft, type RuleDraft } from './ruleDraft';
import { RuleForm } from './RuleForm';
import { RuleRow } from './RuleRow';

function RuleList({ onEdit }: { onEdit: (draft: RuleDraft) => void }): ReactNode {
  const { rows: rules, failure } = useRows({ collection: 'alertRules', sort: ['created'] });
  const { rows: alerts } = useRows({ collection: 'alerts', sort: ['created'] });
  const currency = useAppSelector(selectCurrency);
  if (failure || !rules || !alerts) return <Awaited what="The rules" failure={failure} rows={3} />;
  if (rules.length === 0) {
    return (
      <Empty title="No rules yet" icon={<BellOutlined />}>
        A rule tells everyone when swipes stop coming in, or a figure crosses a line.
      </Empty>
    );
  }
  return (
    <Items>
      {rules.map((rule) => (
        <RuleRow
          key={rule.id}
          rule={rule}
          alert={alerts.find((alert) => alert.rule === rule.id)}
          onEdit={() => onEdit(draftOf(rule, currency))}
        />
      ))}
    </Items>
  );
}

export default function AlertsPage(): ReactNode {
  const agency = useRecord('agency', AGENCY_ID);
  const [draft, setDraft] = useDraft<RuleDraft>('alertRule');
  return (
    <Page
      title="Alerts"
      description="A broken rule shows on the wall, in the feed and on Home, until it holds again."
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setDraft(newRuleDraft())}>
          New rule
        </Button>
      }
    >
      <Section title="Rules" about="Each is checked when you save it, and every minute after that.">
        <RuleList onEdit={setDraft} />
      </Section>
      <Section
        title="Opening hours"
        about={`On the agency’s clock (${agency?.timeZone ?? '…'}). They may run past midnight, and the same time twice means round the clock.`}
      >
        {agency ? <OpeningHoursForm agency={agency} /> : <Loading rows={1} />}
      </Section>
      {draft && <RuleForm draft={draft} onChange={setDraft} />}
    </Page>
  );
}
