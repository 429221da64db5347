import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { type Enquiry, recognise } from '@/domain/leads/enquiry';
import type { Id } from '@/domain/ids';
import type { FormAccess } from '@/records/definition';
import { sharedInWords, useLookalikes } from '@/records/people/Lookalikes';
import { useContract } from '@/records/people/queries';
import { PersonName } from '@/ui/people/PersonName';
import { StatusTag } from '@/ui/tags/Tag';
import styles from './Leads.module.css';

const SOMEONE_ELSE = 'someone else';

function Standing({ profile }: { profile: Id }): ReactNode {
  const contract = useContract(profile);
  return contract && <StatusTag status={contract.status} />;
}

/** Asks whether the caller is someone in the pool. Until staff choose, it shows what the server would decide. */
export function KnownCaller({ values, change }: FormAccess<Enquiry>): ReactNode {
  const { name, phone, email, profile, someoneElse } = values;
  const similar = useLookalikes({ name, phone, email });
  if (similar.length === 0 && !profile) return null;
  const recognised = recognise(
    values,
    similar.map((one) => one.profile),
  );
  const choose = (who: string): void =>
    change({ profile: who === SOMEONE_ELSE ? '' : who, someoneElse: who === SOMEONE_ELSE });
  return (
    <fieldset className={styles.known}>
      <legend>Already in the pool?</legend>
      <Radio.Group
        value={profile || (!someoneElse && recognised?.id) || SOMEONE_ELSE}
        onChange={({ target }) => choose(String(target.value))}
      >
        {similar.map(({ profile: { id, city, status }, shares }) => (
          <Radio key={id} value={id}>
            <PersonName id={id} /> {status !== 'active' && <StatusTag status={status} />}{' '}
            <Standing profile={id} />
            <small>
              Same {sharedInWords(shares)}
              {city && <bdi> · {city}</bdi>}
            </small>
          </Radio>
        ))}
        {profile && !similar.some((one) => one.profile.id === profile) && (
          <Radio value={profile}>
            <PersonName id={profile} />
          </Radio>
        )}
        <Radio value={SOMEONE_ELSE}>Someone else</Radio>
      </Radio.Group>
    </fieldset>
  );
}
