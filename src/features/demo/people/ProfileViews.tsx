import { Drawer } from 'antd';
import type { ReactNode } from 'react';
import { nameOf, type Profile } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import styles from '@/features/demo/guide/Guide.module.css';
import { Facts } from '@/ui/layout/Facts';
import { Avatar } from '@/ui/people/Avatar';
import { Hint } from '@/ui/request/Layouts';
import { StatusTag } from '@/ui/tags/Tag';
import { DateText } from '@/ui/time/Times';

export const aboutLine = ({ occupation, city }: Profile): string =>
  [occupation, city].filter(Boolean).join(' · ');

export function ProfileFacts({ profile }: { profile: Profile }): ReactNode {
  const facts = [
    { label: 'Status', value: <StatusTag status={profile.status} /> },
    { label: 'Gender', value: capitalise(profile.gender) },
    { label: 'Born', value: profile.birthDate && <DateText date={profile.birthDate} /> },
    { label: 'City', value: profile.city },
    { label: 'Occupation', value: profile.occupation },
    { label: 'Interests', value: profile.interests.join(', ') },
    { label: 'Phone', value: profile.phone },
  ];
  return <Facts facts={facts} />;
}

export function ProfileCard({ profile, children }: { profile: Profile; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.card}>
      <Avatar id={profile.id} name={nameOf(profile)} size="large" />
      <strong>{nameOf(profile)}</strong>
      <Hint>{aboutLine(profile)}</Hint>
      {children}
    </div>
  );
}

export function ProfileDrawer({ profile, onClose }: { profile?: Profile; onClose: () => void }): ReactNode {
  return (
    <Drawer
      open={!!profile}
      title={profile && nameOf(profile)}
      closable={{ placement: 'end' }}
      onClose={onClose}
    >
      {profile && <ProfileFacts profile={profile} />}
    </Drawer>
  );
}
