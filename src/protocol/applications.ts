import { EDITORS } from '@/domain/account';
import type { JoinForm, JoinRequest } from '@/domain/applications';
import type { Id } from '@/domain/ids';
import { get, post } from './endpoint';

export const APPLICATIONS_API = {
  form: get<void, JoinForm>('join', 'anyone'),
  join: post<JoinRequest, { received: true }>('join', 'anyone'),
  accept: post<Acceptance, { profile: Id }>('applications/accept', EDITORS),
};

export const MOST_WAITING_APPLICATIONS = 1000;

export interface Acceptance {
  application: Id;
  /** The profile to add the answers to. Without it, the applicant gets a new one. */
  profile?: Id;
}
