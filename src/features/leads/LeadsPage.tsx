import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { isOpenStage, LEAD_STAGES, type LeadStage } from '@/domain/leads/lead';
import { is, type Query } from '@/domain/query';
import { Board } from '@/records/board/Board';
import type { ListAddress, ListDefinition } from '@/records/definition';
import { RecordDrawer } from '@/records/drawer/RecordDrawer';
import { TABLE_VIEW } from '@/records/listAddress';
import { useWhose } from '@/records/useWhose';
import { useHeldRow, useMay } from '@/store/hooks';
import { Page } from '@/ui/layout/Page';
import { pageLink } from '@/ui/navigation/links';
import { EnquiryDialog } from './EnquiryDialog';
import { LeadFace } from './LeadFace';
import { leadRecord } from './leadRecord';
import styles from './Leads.module.css';
import { MoverContext, movesFrom, type SaleDialogType, useMove } from './useMove';

/** Naming the status lets a tablet answer from the customers that it keeps. */
const leadsAt = (stage: LeadStage, matchmaker: Id | undefined): Query<'customers'> => ({
  collection: 'customers',
  where: [
    is('leadStage', stage),
    ...(isOpenStage(stage) ? [is('status', 'lead')] : []),
    ...(matchmaker ? [is('matchmaker', matchmaker)] : []),
  ],
  sort: [isOpenStage(stage) ? '-leadOn' : '-decidedOn'],
});

interface Props {
  customers: ListDefinition<'customers'>;
  SaleDialog: SaleDialogType;
}

export function Leads({ customers, SaleDialog }: Props): ReactNode {
  const { whose, open, show } = Object.fromEntries(useSearchParams()[0]) as Partial<Record<string, string>>;
  const { matchmaker, tabs } = useWhose('Whose leads', 'whose');
  const { dialog, ...mover } = useMove(SaleDialog);
  const [isEnquiring, setEnquiring] = useState(false);
  const isLost = useHeldRow('customers', open ?? '')?.leadStage === 'lost';
  const address = { page: 1, sort: customers.defaultSort, filters: {}, view: TABLE_VIEW, open, show };
  function linkWith(change: Partial<ListAddress>): string {
    const next = { ...address, ...change };
    return pageLink('/leads', { whose, open: next.open, show: next.open && next.show });
  }
  const actions = (
    <>
      {tabs}
      {useMay(EDITORS) && (
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEnquiring(true)}>
          New enquiry
        </Button>
      )}
    </>
  );
  return (
    <MoverContext value={mover}>
      <Page
        title="Leads"
        description="People who may buy a package, and what to do next for each."
        actions={actions}
        fill
      >
        <div className={styles.board}>
          <Board<'customers', LeadStage>
            stages={LEAD_STAGES}
            inbox="new"
            queryOf={(stage) => leadsAt(stage, matchmaker)}
            stageOf={({ leadStage }) => leadStage}
            movesFrom={movesFrom}
            onMove={mover.move}
            linkTo={({ id }) => linkWith({ open: id, show: undefined })}
            peopleOn={({ profile }) => [profile]}
            Face={LeadFace}
          />
        </div>
        <RecordDrawer
          list={{ ...customers, ...leadRecord(isLost) }}
          query={null}
          address={address}
          linkWith={linkWith}
        />
        {isEnquiring && <EnquiryDialog onDone={() => setEnquiring(false)} />}
        {dialog}
      </Page>
    </MoverContext>
  );
}
