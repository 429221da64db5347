import MailOutlined from '@ant-design/icons/MailOutlined';
import PhoneOutlined from '@ant-design/icons/PhoneOutlined';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Profile } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import { callLink, mailLink } from '@/ui/navigation/contactLinks';
import { personLink } from '@/ui/navigation/links';
import { AvailabilityTag } from '@/ui/people/AvailabilityTag';
import { StatusTag, Tag } from '@/ui/tags/Tag';
import { AgeAndCity } from './Age';
import styles from './Identity.module.css';
import { Portrait } from './Portrait';
import { useContract } from './queries';

const MORE_PHOTOS = 5;

/** Who someone is, whether they can be offered, and how to reach them. `children` is the name, as a heading. */
export function Identity({ profile, children }: { profile: Profile; children?: ReactNode }): ReactNode {
  const { id, email, phone, status, availability, photos } = profile;
  const contract = useContract(id);
  return (
    <div className={styles.identity}>
      <Link href={personLink(id, 'photos')} aria-label="Their photos">
        <Portrait profile={profile} />
      </Link>
      <div>
        {children}
        <AgeAndCity profile={profile} />
        <span>{profile.occupation}</span>
        <p className={styles.tags}>
          {status !== 'active' && <StatusTag status={status} />}
          {status === 'active' && !availability && contract?.status !== 'on hold' && (
            <Tag tone="good">Available</Tag>
          )}
          <AvailabilityTag availability={availability} />
          {contract?.status === 'active' && <Tag tone="accent">Customer</Tag>}
          {contract && contract.status !== 'active' && (
            <Tag tone="warning">{contract.status === 'lost' ? 'Lost lead' : capitalise(contract.status)}</Tag>
          )}
        </p>
      </div>
      {photos.length > 1 && (
        <Link
          href={personLink(id, 'photos')}
          className={styles.photos}
          aria-label={`All ${photos.length} photos`}
        >
          {photos.slice(1, 1 + MORE_PHOTOS).map((name) => (
            <Portrait key={name} profile={profile} name={name} />
          ))}
        </Link>
      )}
      {(phone || email) && (
        <address>
          {phone && (
            <a href={callLink(phone)}>
              <PhoneOutlined aria-hidden /> <bdi dir="ltr">{phone}</bdi>
            </a>
          )}
          {email && (
            <a href={mailLink(email)}>
              <MailOutlined aria-hidden /> <bdi>{email}</bdi>
            </a>
          )}
        </address>
      )}
    </div>
  );
}
