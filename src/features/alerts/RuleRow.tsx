import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Alert, AlertRule } from '@/domain/alert';
import { useRowWrites } from '@/store/useRowWrites';
import { conditionText } from '@/ui/alerts/alertWords';
import { AskFirst } from '@/ui/request/AskFirst';
import { Item } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { Tag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';

interface Props {
  rule: AlertRule;
  alert: Alert | undefined;
  onEdit: () => void;
}

function Status({ rule, alert }: Omit<Props, 'onEdit'>): ReactNode {
  if (!alert) return rule.paused ? <Tag>Paused</Tag> : <Tag tone="good">Watching</Tag>;
  return (
    <Tag tone="danger">
      Raised <RelativeTime at={alert.created} />
    </Tag>
  );
}

export function RuleRow({ rule, alert, onEdit }: Props): ReactNode {
  const text = conditionText(rule);
  const { update, remove, problem } = useRowWrites('alertRules', rule, `the rule “${text}”`);
  const remarks = [rule.anyTime ? 'At any time' : 'In opening hours', rule.note];
  return (
    <Item
      title={
        <>
          {text}
          <Status rule={rule} alert={alert} />
        </>
      }
      note={problem ? <Notice tone="danger">{problem}</Notice> : remarks.filter(Boolean).join(' · ')}
    >
      <Button onClick={onEdit}>Edit</Button>
      <Button onClick={() => void update({ paused: !rule.paused })}>
        {rule.paused ? 'Resume' : 'Pause'}
      </Button>
      <AskFirst
        question={`Delete “${text}”?`}
        consequence="Its past alerts stay in the feed."
        action="Delete it"
        onConfirm={remove}
      >
        <Button type="text" danger>
          Delete
        </Button>
      </AskFirst>
    </Item>
  );
}
