import DesktopOutlined from '@ant-design/icons/DesktopOutlined';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { allScenes } from '@/domain/cockpit/startingScenes';
import { SECOND_MS } from '@/domain/time';
import { DISPLAYS_API } from '@/protocol/displays';
import { useReply } from '@/store/endpoints';
import { useRows } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { Section } from '@/ui/request/Layouts';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import { ApproveForm } from './ApproveForm';
import { DisplayRow } from './DisplayRow';
import styles from './Displays.module.css';

const PRESENCE_EVERY_MS = 3 * SECOND_MS;

function DisplayList(): ReactNode {
  const { rows, failure } = useRows({ collection: 'displays', sort: ['created'], perPage: 200 });
  const stored = useRows({ collection: 'scenes', sort: ['created'] });
  const { data, isError } = useReply(DISPLAYS_API.presence, undefined, {
    pollingInterval: PRESENCE_EVERY_MS,
  });
  if (failure || !rows || !stored.rows)
    return <Awaited what="The displays" failure={failure ?? stored.failure} rows={3} />;
  const scenes = allScenes(stored.rows);
  if (rows.length === 0) {
    return (
      <Empty title="No displays yet" icon={<DesktopOutlined />}>
        A display shows the cockpit, and never a person’s name, contact or photo.
      </Empty>
    );
  }
  return (
    <ul>
      {rows.map((display) => (
        <DisplayRow
          key={display.id}
          display={display}
          scenes={scenes}
          presences={isError ? undefined : data}
        />
      ))}
    </ul>
  );
}

export default function DisplaysPage(): ReactNode {
  return (
    <Page title="Displays" description="Screens that show the cockpit without anyone signing in.">
      <Section title="Add a screen" about="Approve only a screen that you can see.">
        <ApproveForm />
      </Section>
      <Section
        title="Paired screens"
        about={
          <>
            Each shows its{' '}
            <Link className={styles.link} href="/scenes">
              scenes
            </Link>{' '}
            in turn, for 20 seconds each. A schedule gives it other scenes on some days and hours.
          </>
        }
      >
        <DisplayList />
      </Section>
    </Page>
  );
}
