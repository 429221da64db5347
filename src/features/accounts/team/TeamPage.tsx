import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { AGENCY_ID } from '@/domain/agency';
import { useRecord, useRows } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { Hint, Inline, Items, Section } from '@/ui/request/Layouts';
import { Failed, Loading } from '@/ui/states/States';
import { AgencyDetails } from './AgencyDetails';
import { AddIntegration } from './Integration';
import { Invite } from './Invite';
import { Member } from './Member';
import { ROLE_CHOICES } from './roles';

const EVERYONE = { collection: 'users', sort: ['name'], perPage: 500 } as const;

export default function TeamPage(): ReactNode {
  const { rows, failure } = useRows(EVERYONE);
  const agency = useRecord('agency', AGENCY_ID);
  const [adding, setAdding] = useState<'colleague' | 'integration'>();
  const close = (): void => setAdding(undefined);
  const people = rows?.filter(({ role }) => role !== 'integration');
  const integrations = rows?.filter(({ role }) => role === 'integration');
  return (
    <Page
      title="Team"
      description="Who works here, what they may do, and the agency’s own details."
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setAdding('colleague')}>
          Invite
        </Button>
      }
    >
      <Section title="People" about={ROLE_CHOICES.map(({ may }) => may).join(' ')}>
        {!people &&
          (failure ? (
            <Failed title="The team could not be loaded" message={failure.message} />
          ) : (
            <Loading rows={3} />
          ))}
        <Items>
          {people?.map((user) => (
            <Member key={user.id} user={user} />
          ))}
        </Items>
      </Section>
      {agency && <AgencyDetails agency={agency} />}
      <Section
        title="Integrations"
        about="Your own app or forms. Each can send profiles, swipes and payments, and read nothing."
      >
        {integrations?.length ? (
          <Items>
            {integrations.map((user) => (
              <Member key={user.id} user={user} />
            ))}
          </Items>
        ) : (
          <Hint>Nothing sends to this agency yet.</Hint>
        )}
        <Inline>
          <Button onClick={() => setAdding('integration')}>Add an integration</Button>
        </Inline>
      </Section>
      {adding === 'colleague' && <Invite onClose={close} />}
      {adding === 'integration' && <AddIntegration onClose={close} />}
    </Page>
  );
}
