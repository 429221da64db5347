import type { Id } from '@/domain/ids';
import {
  differingContacts,
  type Enquirer,
  type Enquiry,
  ENQUIRY_RULES,
  recognise,
} from '@/domain/leads/enquiry';
import type { Profile } from '@/domain/profile';
import { contractDate } from '@/domain/validation/deskRules';
import { optionalId, orUnknown, trueOrFalse } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import type { EnquiryRequest } from '@/protocol/leads';
import { colleagueProblems } from '@/server/desk/contracts';
import { isObject, readAll, type Unchecked } from '@/server/http';
import { merge } from '@/server/privacy/merge';
import { successorOf } from '@/server/privacy/successors';
import { lookalikesOf } from '@/server/profiles/lookalikes';
import { refuseAny, refuseFields } from '@/server/refusals';
import { findRow } from '@/server/rows';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { openLead } from './openLead';

const RULES = { ...ENQUIRY_RULES, someoneElse: orUnknown(trueOrFalse, false), leadOn: contractDate };
const ID_RULES = { profile: optionalId, customer: optionalId, task: optionalId };

/** Fills the gaps of a stored profile. Gives a line for each contact that differs, to be kept in the note. */
function addContacts(writer: Writer, stored: Profile, caller: Enquirer): string[] {
  updateRow(writer, 'profiles', stored.id, {
    name: stored.name || caller.name,
    phone: stored.phone || caller.phone,
    email: stored.email || caller.email,
  });
  return differingContacts(stored, caller).map((field) => `Gave another ${field}: ${caller[field]}`);
}

export function enquire(writer: Writer, sent: Unchecked<EnquiryRequest>): { customer: Id; profile: Id } {
  const { app, now } = writer;
  const enquiry = readAll<Enquiry & { leadOn: string }>(RULES, { ...sent } as Unchecked<never>);
  const ids = readAll<Record<keyof typeof ID_RULES, Id>>(ID_RULES, isObject(sent.ids) ? sent.ids : {});
  const { name, phone, email, source, nextStep, due, time } = enquiry;
  const caller = { name, phone, email };
  refuseAny(colleagueProblems(app, 'matchmaker', enquiry.matchmaker));

  const chosen = enquiry.profile
    ? (findRow(app, 'profiles', enquiry.profile) ?? refuseFields({ profile: UNKNOWN_PERSON }))
    : undefined;
  const similar =
    chosen || enquiry.someoneElse ? [] : lookalikesOf(app, caller).map(({ profile }) => profile);
  const known = chosen ?? recognise(caller, similar);
  // A tablet that was offline may already have used its own id for them. A merge makes that id lead here.
  const isTwin = !chosen && known && ids.profile;
  const entered = known && !isTwin ? known.id : createRow(writer, 'profiles', { id: ids.profile, ...caller });
  const remarks = known ? addContacts(writer, known, caller) : [];

  const lead = {
    source,
    // A tablet's clock may run ahead.
    leadOn: enquiry.leadOn < now.today ? enquiry.leadOn : now.today,
    ...(enquiry.matchmaker && { matchmaker: enquiry.matchmaker }),
  };
  const customer = openLead(writer, { ...lead, id: ids.customer, profile: entered });
  if (isTwin) merge(writer, { survivor: known.id, twin: entered });

  const profile = known?.id ?? entered;
  const text = [enquiry.note, ...remarks].filter(Boolean).join('\n');
  if (text) createRow(writer, 'notes', { profile, text, kind: 'call' });
  if (nextStep)
    createRow(writer, 'tasks', {
      id: ids.task,
      profile,
      title: nextStep,
      due,
      time,
      assignee: enquiry.matchmaker,
    });
  return { customer: successorOf(app, 'customers', customer), profile };
}
