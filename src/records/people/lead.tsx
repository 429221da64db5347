import type { ReactNode } from 'react';
import type { Customer } from '@/domain/customer';
import { capitalise } from '@/domain/text';
import { LEADS_API } from '@/protocol/leads';
import { fieldsOf } from '@/records/definition';
import { useReply } from '@/store/endpoints';
import type { ControlProps } from '@/ui/form/Field';
import { WordInput } from '@/ui/form/inputs';
import { StatusTag } from '@/ui/tags/Tag';
import { DateText } from '@/ui/time/Times';

export function SourceInput(props: ControlProps<string>): ReactNode {
  const known = useReply(LEADS_API.sources, undefined).data?.sources ?? [];
  return <WordInput {...props} known={known} placeholder="How they heard of you" />;
}

export const SOURCE_FIELD = fieldsOf<Customer>()('source', 'Source', (props) => <SourceInput {...props} />);

/** Those that are unknown have no value. */
export function leadFacts(row: Customer): { label: string; value: ReactNode }[] {
  const { status, source, leadStage, leadOn, decidedOn, lostReason, lostNote } = row;
  return [
    { label: 'Stage', value: status === 'lead' && leadStage && <StatusTag status={leadStage} /> },
    { label: 'Source', value: source && <bdi>{source}</bdi> },
    { label: 'Enquired', value: leadOn && <DateText date={leadOn} /> },
    { label: capitalise(leadStage), value: decidedOn && <DateText date={decidedOn} /> },
    {
      label: 'Why lost',
      value: lostReason && <bdi>{[capitalise(lostReason), lostNote].filter(Boolean).join(': ')}</bdi>,
    },
  ];
}
