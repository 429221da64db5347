import { Button, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { type Verdict, VERDICTS } from '@/domain/feedback';
import type { PastDate } from '@/domain/links';
import { LINKS_API } from '@/protocol/links';
import { useCall } from '@/store/endpoints';
import { Choices } from '@/ui/cards/Choices';
import { Panel } from '@/ui/layout/Panel';
import { Hint, Stack } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';

interface Props {
  secret: string;
  date: PastDate;
  onSent: (thanks: string) => void;
}

export function DateQuestion({ secret, date: { firstName, ...date }, onSent }: Props): ReactNode {
  const [send, request] = useCall(LINKS_API.feedback, { refreshes: LINKS_API.view });
  const [verdict, setVerdict] = useState<Verdict | ''>('');
  const [comment, setComment] = useState('');

  async function submit(): Promise<void> {
    if (verdict && !(await send({ secret, ...date, verdict, comment })).error)
      onSent('Thank you for telling us.');
  }

  return (
    <Panel title={firstName ? `How was your date with ${firstName}?` : 'How was your date?'}>
      <Stack>
        <Choices
          label="Would you like to meet again?"
          choices={VERDICTS}
          chosen={verdict}
          onChoose={setVerdict}
        />
        <Input.TextArea
          aria-label="Anything to add?"
          placeholder="Anything to add?"
          size="large"
          rows={4}
          maxLength={2000}
          value={comment}
          onChange={(event) => setComment(event.target.value)}
        />
        <Hint>Only the agency reads this. Your date never sees it.</Hint>
        <Button
          type="primary"
          size="large"
          disabled={!verdict}
          loading={request.isLoading}
          onClick={() => void submit()}
        >
          Send
        </Button>
        <Outcome request={request} />
      </Stack>
    </Panel>
  );
}
