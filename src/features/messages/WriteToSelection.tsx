import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { newId } from '@/domain/ids';
import { type KindDescription, type Template, templateProblems } from '@/domain/messages/template';
import { is } from '@/domain/query';
import { hasProblems } from '@/domain/validation/rules';
import { actionOf } from '@/protocol/endpoint';
import { type Audience, MESSAGES_API } from '@/protocol/sending';
import type { Selection } from '@/records/definition';
import { WordsEditor } from '@/records/messages/Words';
import { useWrite } from '@/records/useWrite';
import { useReply } from '@/store/endpoints';
import { useRows } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { formatCount, formatNumber } from '@/ui/numbers';
import { Dialog } from '@/ui/request/Dialog';
import { Hint, Inline } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Notice } from '@/ui/states/Notice';
import { Letter } from './Letter';

function leftOut({ noConsent, noAddress }: Audience): string {
  const groups = [
    noConsent > 0 && `${formatNumber(noConsent)} without that consent, or suspended or archived`,
    noAddress > 0 && `${formatNumber(noAddress)} without an email address`,
  ].filter(Boolean);
  return groups.length > 0 ? ` Left out: ${groups.join('; ')}.` : '';
}

function Mailing({
  ids,
  onDone,
  kind,
  audience,
}: Selection & { kind: KindDescription; audience: Audience }): ReactNode {
  const [id] = useState(newId);
  const [draft, setDraft] = useDraft<Template>('mailing');
  const [write, { isLoading }] = useWrite();
  const [stored] = useRows({ collection: 'templates', where: [is('kind', kind.name)] }).rows ?? [];
  const { subject, text } = draft ?? stored ?? kind.template;
  const fields = Object.keys(kind.fields);
  const people = formatCount(audience.recipients, 'person', 'people');
  async function send(): Promise<void> {
    const intent = actionOf(MESSAGES_API.mailing, { id, profiles: ids, subject, text });
    if (!(await write(intent, { label: `Write to ${people}`, done: `On its way to ${people}` }))) return;
    setDraft(undefined);
    onDone();
  }
  return (
    <>
      <Hint>It goes only to those who consent to marketing.{leftOut(audience)}</Hint>
      <WordsEditor value={{ subject, text }} onChange={setDraft} fields={fields} />
      <Letter words={{ subject, text }} samples={kind.fields} />
      <Inline>
        <Button
          type="primary"
          loading={isLoading}
          disabled={audience.recipients === 0 || hasProblems(templateProblems({ subject, text }, fields))}
          onClick={() => void send()}
        >
          Send to {people}
        </Button>
      </Inline>
    </>
  );
}

function MailingDialog({ onClose, ...selection }: Selection & { onClose: () => void }): ReactNode {
  const audience = useReply(MESSAGES_API.audience, { profiles: selection.ids });
  const kinds = useReply(MESSAGES_API.kinds, undefined);
  return (
    <Dialog title="Write to the selection" onClose={onClose}>
      <Loaded query={audience}>
        {(counts) =>
          counts.noMail ? (
            <Notice tone="warning">{counts.noMail}</Notice>
          ) : (
            <Loaded query={kinds}>
              {(reply) => {
                const kind = reply.kinds.find(({ name }) => name === 'mailing');
                return kind && <Mailing {...selection} kind={kind} audience={counts} />;
              }}
            </Loaded>
          )
        }
      </Loaded>
    </Dialog>
  );
}

export function WriteToSelection(selection: Selection): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Write</Button>
      {isOpen && <MailingDialog {...selection} onClose={() => setOpen(false)} />}
    </>
  );
}
