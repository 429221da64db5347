import type { ReactNode } from 'react';
import { Interview } from '@/features/people/Interview';
import { PROFILE_FORM } from '@/features/profiles/form';
import { WithProfile } from './WithProfile';

export default function InterviewPage(): ReactNode {
  return <WithProfile>{(profile) => <Interview profile={profile} form={PROFILE_FORM} />}</WithProfile>;
}
