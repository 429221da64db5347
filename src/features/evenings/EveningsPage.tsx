import PlusOutlined from '@ant-design/icons/PlusOutlined';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { Evening } from '@/domain/evenings/evening';
import { FormButton } from '@/records/form/FormButton';
import { useRows } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { eveningLink } from '@/ui/navigation/links';
import { Awaited } from '@/ui/states/Awaited';
import { Empty } from '@/ui/states/States';
import { EVENING_FORM } from './eveningForm';
import styles from './Evenings.module.css';
import { EveningView } from './EveningView';
import { EveningTag, WhenAndWhere } from './wording';

const EVENINGS_SHOWN = 200;

function Group({ title, evenings }: { title: string; evenings: readonly Evening[] }): ReactNode {
  if (evenings.length === 0) return null;
  return (
    <Panel title={title} flush>
      {evenings.map((evening) => (
        <Link key={evening.id} className={styles.evening} href={eveningLink(evening.id)}>
          <span>
            <strong>
              <bdi>{evening.name}</bdi>
            </strong>
            <small>
              <WhenAndWhere {...evening} />
            </small>
          </span>
          <EveningTag status={evening.status} />
        </Link>
      ))}
    </Panel>
  );
}

function Evenings(): ReactNode {
  const { rows, failure } = useRows({ collection: 'evenings', sort: ['-startsAt'], perPage: EVENINGS_SHOWN });
  const plan = (
    <FormButton
      title="Plan an evening"
      type="primary"
      icon={<PlusOutlined aria-hidden />}
      collection="evenings"
      form={EVENING_FORM}
    />
  );
  return (
    <Page
      title="Evenings"
      description="Speed-dating nights, from the first invitation to the matches."
      actions={plan}
    >
      {!rows && <Awaited what="The evenings" failure={failure} />}
      {rows?.length === 0 && (
        <Panel>
          <Empty title="No evenings yet">
            Plan one, and share its sign-up page. On the night, Matchdeck seats the rounds, guests answer on
            their phones, and the matches go out with one press.
          </Empty>
        </Panel>
      )}
      <Group title="To come" evenings={rows?.filter(({ status }) => status !== 'released').reverse() ?? []} />
      <Group title="Past" evenings={rows?.filter(({ status }) => status === 'released') ?? []} />
    </Page>
  );
}

export default function EveningsPage(): ReactNode {
  const [parameters] = useSearchParams();
  const open = parameters.get('open');
  return open ? <EveningView key={open} id={open} tab={parameters.get('show')} /> : <Evenings />;
}
