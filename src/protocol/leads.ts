import { EDITORS, STAFF } from '@/domain/account';
import type { Id } from '@/domain/ids';
import type { Enquiry } from '@/domain/leads/enquiry';
import type { Lead } from '@/domain/leads/lead';
import type { CalendarDate } from '@/domain/time';
import { get, post } from './endpoint';

export const LEADS_API = {
  /** Takes down an enquiry in one step: the person, their lead, a note and the next step. */
  enquire: post<EnquiryRequest, { customer: Id; profile: Id }>('leads/enquiry', EDITORS),
  /** Marks a lead as lost, and unless `keepTasks` is set, ticks off their past appointments and removes their other open tasks. */
  lose: post<Loss, { customer: Id }>('leads/lose', EDITORS),
  /** Lists the sources in use, the commonest first. */
  sources: get<void, { sources: string[] }>('leads/sources', STAFF),
};

export interface EnquiryRequest extends Partial<Enquiry> {
  /** The day of the call, for one that is sent later. Today by default. */
  leadOn?: CalendarDate;
  /** The ids to give the rows that it creates, so that a tablet can go on working with them offline. */
  ids?: Partial<Record<'profile' | 'customer' | 'task', Id>>;
}

export interface Loss extends Pick<Lead, 'lostReason'>, Partial<Pick<Lead, 'lostNote'>> {
  customer: Id;
  keepTasks?: boolean;
}
