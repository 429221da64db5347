import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Profile } from '@/domain/profile';
import { Section } from '@/records/drawer/Section';
import styles from '@/records/drawer/Section.module.css';
import { FormButton } from '@/records/form/FormButton';
import { useContract } from '@/records/people/queries';
import { useMay } from '@/store/hooks';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { deckLink } from '@/ui/navigation/links';
import { ContractFacts } from './ContractOverview';
import { CUSTOMER_LIST } from './customerList';
import { Holds } from './Holds';
import { SaleDialog } from './SaleDialog';

export function PersonContract({ profile: { id } }: { profile: Profile }): ReactNode {
  const [contract, mayEdit] = [useContract(id), useMay(EDITORS)];
  const [isSelling, setSelling] = useState(false);
  const { form } = CUSTOMER_LIST;
  if (contract === undefined) return null;
  const edit = contract && form && (
    <FormButton title="Edit the contract" type="text" collection="customers" form={form} row={contract}>
      Edit
    </FormButton>
  );
  return (
    <>
      <Section title="Contract" actions={edit}>
        {contract ? (
          <ContractFacts row={contract} />
        ) : (
          <p className={styles.soft}>In the pool without a contract.</p>
        )}
        {mayEdit && (
          <div className={styles.buttons}>
            <Button onClick={() => setSelling(true)}>{contract?.package ? 'Renew' : 'Sell a package'}</Button>
            {contract && <LinkButton href={deckLink(id)}>Swipe deck</LinkButton>}
          </div>
        )}
        {isSelling && <SaleDialog profile={id} onDone={() => setSelling(false)} />}
      </Section>
      {contract && <Holds customer={contract} />}
    </>
  );
}
