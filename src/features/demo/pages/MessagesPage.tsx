import { App, Button, Switch } from 'antd';
import { type ReactNode, useState } from 'react';
import type { ShownAlert } from '@/domain/alert';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { Example, Guide } from '@/features/demo/guide/Guide';
import { AlertBanner } from '@/ui/alerts/AlertBanner';
import { PanelGrid } from '@/ui/layout/Panel';
import { Hint, Inline } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';

const NOTICES = [
  ['good', 'Introduced.', 'Anna has used 4 of her 6 introductions.'],
  ['info', 'On hold.', 'Clara’s term is extended by the days that she is away.'],
  ['warning', 'Not live.', 'This data is 2 min old.'],
  ['danger', 'Not saved.', 'Nobody under 18 can be stored.'],
] as const;

const TOASTS = [
  ['success', 'Saved', 'Paused 3 profiles'],
  ['info', 'Waiting', 'This is kept on this device and will be sent when the server is back.'],
  ['error', 'Refused', 'Ben already has an open proposal.'],
] as const;

const SILENCE: ShownAlert = {
  id: 'silence',
  created: toInstant(Date.now() - 4 * MINUTE_MS),
  kind: 'silence',
  figure: 'swipes',
  period: '',
  threshold: 30,
  note: 'Check that the app still reaches us.',
};

function Toasts(): ReactNode {
  const { message } = App.useApp();
  return (
    <Inline>
      {TOASTS.map(([type, label, content]) => (
        <Button key={type} onClick={() => void message.open({ type, content })}>
          {label}
        </Button>
      ))}
    </Inline>
  );
}

export default function MessagesPage(): ReactNode {
  const [raised, setRaised] = useState(true);
  return (
    <Guide>
      <PanelGrid>
        <Example title="In a page or a form" uses="Notice">
          {NOTICES.map(([tone, lead, rest]) => (
            <Notice key={tone} tone={tone}>
              <strong>{lead}</strong> {rest}
            </Notice>
          ))}
        </Example>
        <Example title="In passing" uses="message">
          <Hint>
            For a step that has no form to show its outcome in. A write that only waits is never called saved.
          </Hint>
          <Toasts />
        </Example>
      </PanelGrid>
      <Example title="Until it is put right" uses="AlertBanner">
        <label>
          <Switch size="small" checked={raised} onChange={setRaised} /> Swipes have stopped
        </label>
        <AlertBanner alerts={raised ? [SILENCE] : []} />
      </Example>
    </Guide>
  );
}
