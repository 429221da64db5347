import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { AGENCY_ID } from '@/domain/agency';
import { newId } from '@/domain/ids';
import {
  type KindDescription,
  type StoredTemplate,
  type Template,
  templateProblems,
} from '@/domain/messages/template';
import { hasProblems } from '@/domain/validation/rules';
import { editOf, type Intent } from '@/domain/write';
import { MESSAGES_API } from '@/protocol/sending';
import { WordsEditor } from '@/records/messages/Words';
import { useWrite } from '@/records/useWrite';
import { useReply } from '@/store/endpoints';
import { useRecord, useRows } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { LinkTabs } from '@/ui/navigation/LinkTabs';
import { AskFirst } from '@/ui/request/AskFirst';
import { Hint, Inline, Stack } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Awaited } from '@/ui/states/Awaited';
import { AutomaticReminders } from './AutomaticReminders';
import { Letter } from './Letter';
import { Letterhead } from './Letterhead';
import styles from './Messages.module.css';

function TemplateEditor({ kind, stored }: { kind: KindDescription; stored?: StoredTemplate }): ReactNode {
  const [draft, setDraft] = useDraft<Template>(`template.${kind.name}`);
  const [write, { isLoading }] = useWrite();
  const words = draft ?? stored ?? kind.template;
  const fields = Object.keys(kind.fields);
  async function send(intent: Intent, done: string): Promise<void> {
    if (await write(intent, { label: `Change the template “${kind.label}”`, done })) setDraft(undefined);
  }
  const save = (): Promise<void> =>
    send(
      stored
        ? editOf('templates', stored, words)
        : { kind: 'create', collection: 'templates', record: newId(), values: { kind: kind.name, ...words } },
      'Template saved',
    );
  return (
    <Panel title={kind.label}>
      <div className={styles.beside}>
        <Stack>
          <Hint>{kind.when}</Hint>
          <WordsEditor value={words} onChange={setDraft} fields={fields} />
          <Inline>
            <Button
              type="primary"
              loading={isLoading}
              disabled={!draft || hasProblems(templateProblems(words, fields))}
              onClick={() => void save()}
            >
              Save
            </Button>
            {draft && <Button onClick={() => setDraft(undefined)}>Discard changes</Button>}
            {stored && (
              <AskFirst
                question="Go back to the standard wording?"
                consequence="Your own words for this message are deleted."
                action="Reset"
                onConfirm={() =>
                  send({ kind: 'delete', collection: 'templates', record: stored.id }, 'Template reset')
                }
              >
                <Button type="text">Reset</Button>
              </AskFirst>
            )}
          </Inline>
        </Stack>
        <Letter words={words} samples={kind.fields} />
      </div>
    </Panel>
  );
}

function Templates({ kinds }: { kinds: KindDescription[] }): ReactNode {
  const [parameters] = useSearchParams();
  const { rows, failure } = useRows({ collection: 'templates', perPage: kinds.length });
  const kind = kinds.find(({ name }) => name === parameters.get('kind')) ?? kinds[0];
  if (!rows || !kind) return <Awaited what="The templates" failure={failure} rows={3} />;
  const tabs = kinds.map(({ name, label }) => ({
    label,
    href: `/templates?kind=${name}`,
    current: name === kind.name,
  }));
  return (
    <>
      <LinkTabs label="Kinds of message" tabs={tabs} />
      <TemplateEditor key={kind.name} kind={kind} stored={rows.find((row) => row.kind === kind.name)} />
    </>
  );
}

export default function TemplatesPage(): ReactNode {
  const agency = useRecord('agency', AGENCY_ID);
  const reply = useReply(MESSAGES_API.kinds, undefined);
  return (
    <Page
      title="Templates"
      description="What the agency writes to its clients, in your words and your language."
    >
      <Loaded query={reply}>{({ kinds }) => <Templates kinds={kinds} />}</Loaded>
      {agency && <AutomaticReminders agency={agency} />}
      {agency && <Letterhead agency={agency} />}
    </Page>
  );
}
