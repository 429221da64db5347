import { Button, Input, Switch } from 'antd';
import type { ReactNode } from 'react';
import { OWNERS } from '@/domain/account';
import { type Agency, AGENCY_ID } from '@/domain/agency';
import { LONGEST_NOTICE } from '@/domain/applications';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useMay, useRecord } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Field } from '@/ui/form/Field';
import { WordsInput } from '@/ui/form/inputs';
import { Panel } from '@/ui/layout/Panel';
import { Copyable } from '@/ui/request/Copyable';
import { Hint, Inline, Stack } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import styles from './Applications.module.css';

const embedding = (): string =>
  `<iframe src="${location.origin}/join" title="Apply" style="width:100%;height:90vh;border:0"></iframe>`;

export function JoinSettings(): ReactNode {
  const agency = useRecord('agency', AGENCY_ID);
  const isOwner = useMay(OWNERS);
  const [write, writing] = useWrite();
  const [draft, setDraft] = useDraft<string>('joinNotice');
  if (!agency) return null;

  const change = (values: Partial<Agency>): Promise<boolean> =>
    write(editOf('agency', agency, values), 'Change the join form');
  const toggle = (
    <Switch
      aria-label="Take applications"
      checked={agency.joinOpen}
      disabled={!isOwner}
      onChange={(joinOpen) => void change({ joinOpen })}
    />
  );
  return (
    <Panel title="The join form" aside={toggle}>
      <Stack>
        {agency.joinOpen ? (
          <>
            <Copyable label="Open to anyone, at" text={`${location.origin}/join`} />
            <Hint>
              Add <code>?source=newsletter</code> to a link to see who came by it.
            </Hint>
          </>
        ) : (
          <Hint>
            It is closed. {isOwner ? 'Switch it on' : 'An owner can switch it on'} to let people apply by
            themselves.
          </Hint>
        )}
        {isOwner && (
          <>
            <label className={styles.notice}>
              Your privacy notice
              <Input.TextArea
                rows={5}
                maxLength={LONGEST_NOTICE}
                placeholder="Who you are, how long you keep details, and how to reach you. It is shown above the consent boxes."
                value={draft ?? agency.joinNotice}
                onChange={(event) => setDraft(event.target.value)}
              />
            </label>
            <Inline>
              <Button
                disabled={draft === undefined}
                loading={writing.isLoading}
                onClick={async () => (await change({ joinNotice: draft })) && setDraft(undefined)}
              >
                Save the notice
              </Button>
            </Inline>
            <Field label="Sites that may embed it" hint="Each with or without www, as visitors see it">
              {(wiring) => (
                <WordsInput
                  {...wiring}
                  placeholder="www.example.com"
                  value={agency.joinSites ?? []}
                  onChange={(joinSites) => void change({ joinSites })}
                />
              )}
            </Field>
          </>
        )}
        {agency.joinOpen && !!agency.joinSites?.length && (
          <Copyable label="Paste this into a page" text={embedding()} />
        )}
        <Outcome request={writing} />
      </Stack>
    </Panel>
  );
}
