import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Alert, AlertRule } from '@/domain/alert';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useAppSelector } from '@/store/hooks';
import { selectCurrency } from '@/store/selectors';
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
  const text = conditionText(rule, useAppSelector(selectCurrency));
  const [write, { error }] = useWrite();
  const remarks = [rule.anyTime ? 'At any time' : 'In opening hours', rule.note];
  return (
    <Item
      title={
        <>
          {text}
          <Status rule={rule} alert={alert} />
        </>
      }
      note={error ? <Notice tone="danger">{error.message}</Notice> : remarks.filter(Boolean).join(' · ')}
    >
      <Button onClick={onEdit}>Edit</Button>
      <Button
        onClick={() =>
          void write(editOf('alertRules', rule, { paused: !rule.paused }), `Change the rule “${text}”`)
        }
      >
        {rule.paused ? 'Resume' : 'Pause'}
      </Button>
      <AskFirst
        question={`Delete “${text}”?`}
        consequence="Its past alerts stay in the feed."
        action="Delete it"
        onConfirm={() =>
          write({ kind: 'delete', collection: 'alertRules', record: rule.id }, `Remove the rule “${text}”`)
        }
      >
        <Button type="text" danger>
          Delete
        </Button>
      </AskFirst>
    </Item>
  );
}
