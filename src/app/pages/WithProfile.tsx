import { App } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { Profile } from '@/domain/profile';
import { GoneProfile } from '@/features/privacy/GoneProfile';
import { byId, useRecord, useWindow } from '@/store/hooks';
import { Awaited } from '@/ui/states/Awaited';

/** Loads the person whom the address names, or says what became of them. */
export function WithProfile({ children }: { children: (profile: Profile) => ReactNode }): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  const profile = useRecord('profiles', id);
  const { failure } = useWindow(byId('profiles', id));
  if (profile === undefined) return <Awaited what="This person" failure={failure} />;
  return (
    <App key={id} component={false}>
      {profile ? children(profile) : <GoneProfile id={id} />}
    </App>
  );
}
