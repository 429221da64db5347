import type { Id } from '@/domain/ids';
import { textsOf } from '@/domain/suggestions/assessment';
import { id, listOfValues } from '@/domain/validation/rules';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { CANDIDATES, type Shortlisted, type ShortlistRequest } from '@/protocol/suggestions';
import { readAll } from '@/server/http';
import { refuseFields } from '@/server/refusals';
import type { Call } from '@/server/route';
import { findRow, selectRows } from '@/server/rows';
import { commit } from '@/server/transaction';
import { createRow, updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';
import { assessPair } from './proposing';

const RULES = { customer: id, candidates: listOfValues(id, CANDIDATES.most) };

/** Gives the reason when the candidate is left out. An exception is made one at a time, in the workbench. */
function shortlistOne(writer: Writer, customer: Id, candidate: Id): string | undefined {
  const { app, now } = writer;
  const { profile } =
    findRow(app, 'customers', customer) ?? refuseFields({ customer: 'There is no such customer.' });
  if (candidate === profile) return 'Nobody can be suggested to themself.';
  const pair = 'customer = {:customer} AND candidate = {:candidate}';
  const [earlier] = selectRows(app, 'suggestions', pair, { customer, candidate });
  if (earlier?.status === 'shortlisted') return undefined;
  if (earlier && earlier.status !== 'proposed') return `Suggested before, and ${earlier.status}.`;
  const assessment = assessPair(app, profile, candidate, now.today)?.assessment;
  if (!assessment) return UNKNOWN_PERSON;
  const [obstacle] = textsOf(assessment, 'barred', 'unavailable', 'broken');
  if (obstacle) return `${obstacle}.`;
  if (earlier) updateRow(writer, 'suggestions', earlier.id, { status: 'shortlisted' });
  else createRow(writer, 'suggestions', { customer, candidate, status: 'shortlisted' });
  return undefined;
}

/** Each candidate is a short transaction of its own, and sending the request again adds nothing. */
export function shortlist({ app, caller, sent }: Call<ShortlistRequest>): Shortlisted {
  const { customer, candidates } = readAll<ShortlistRequest>(RULES, sent);
  const reply: Shortlisted = { shortlisted: [], leftOut: [] };
  for (const candidate of candidates) {
    const reason = commit(app, caller, (writer) => shortlistOne(writer, customer, candidate));
    if (reason) reply.leftOut.push({ candidate, reason });
    else reply.shortlisted.push(candidate);
  }
  return reply;
}
