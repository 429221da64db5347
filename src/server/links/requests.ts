// A client's answers and withdrawals, and what all their requests share.
import { answerProblem, isUnlisted } from '@/domain/customAnswers';
import type { CustomField } from '@/domain/customField';
import type { Id } from '@/domain/ids';
import { type Consent, CONSENT_PURPOSES, type Profile } from '@/domain/profile';
import {
  type ClientRequest,
  isEmpty,
  OWN_ANSWER_RULES,
  type OwnAnswers,
  REQUESTS_A_DAY,
  withAnswers,
} from '@/domain/requests';
import { DAY_MS, toInstant } from '@/domain/time';
import { oneOf } from '@/domain/validation/rules';
import { sameValue, type Values } from '@/domain/values';
import { readAll, readFields } from '@/server/http';
import { callOffAfterWithdrawal } from '@/server/introductions/blockedDates';
import type { App } from '@/server/pocketbase';
import { rowsWhere } from '@/server/privacy/references';
import { readQuestions } from '@/server/profiles/questions';
import { withdrawConsent } from '@/server/profiles/withdrawConsent';
import { refuse, refuseFields } from '@/server/refusals';
import { selectNumber } from '@/server/sql';
import { createRow, deleteRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

type Asked = Pick<ClientRequest, 'profile' | 'kind'> & Partial<ClientRequest>;

/** With what was typed, which `selectRows` leaves out. */
export const requestsOf = (app: App, profile: Id, kind: ClientRequest['kind']): ClientRequest[] =>
  rowsWhere(app, 'requests', 'profile = {:profile} AND kind = {:kind}', {
    profile,
    kind,
  }) as unknown as ClientRequest[];

const MADE_SINCE = `SELECT count(*) FROM _event_people CROSS JOIN events USING (seq)
  WHERE person = {:profile} AND +type = 'request.created' AND +at > {:since}`;

export function addRequest(writer: Writer, request: Asked): void {
  const since = toInstant(writer.now.epochMs - DAY_MS);
  if (selectNumber(writer.app, MADE_SINCE, { profile: request.profile, since }) >= REQUESTS_A_DAY)
    refuse(429, `We can take ${REQUESTS_A_DAY} requests from you in a day. Please try again tomorrow.`);
  createRow(writer, 'requests', request);
}

/** The new one has a new id, so that staff never approve words other than those they have read. */
export function replaceRequest(writer: Writer, request: Asked): void {
  const [earlier] = requestsOf(writer.app, request.profile, request.kind);
  if (earlier && sameValue(earlier, { ...earlier, ...request })) return;
  if (earlier) deleteRow(writer, 'requests', earlier.id);
  addRequest(writer, request);
}

/** The agency's other questions are for staff to answer, and their very names may be private. */
export const askedQuestions = (app: App): CustomField[] => readQuestions(app, 'onJoinForm');

function refuseUnfit(questions: readonly CustomField[], name: string, answer: string): void {
  const question =
    questions.find((one) => one.name === name) ??
    refuseFields({ custom: 'We no longer ask one of these questions. Please load the page again.' });
  const problem = isUnlisted(question, answer)
    ? 'Must be one of the choices.'
    : answerProblem(question, answer);
  if (problem) refuseFields({ custom: `${question.prompt || name}: ${problem}` });
}

export function sendAnswers(writer: Writer, { id: profile }: Profile, body: Values): void {
  const { app } = writer;
  const given = withAnswers({}, readFields<OwnAnswers>(OWN_ANSWER_RULES, body));
  if (isEmpty(given)) refuse(400, 'Answer at least one question.');
  const questions = askedQuestions(app);
  for (const [name, answer] of Object.entries(given.custom ?? {})) refuseUnfit(questions, name, answer);
  const earlier = requestsOf(app, profile, 'answers')[0]?.answers ?? {};
  replaceRequest(writer, { profile, kind: 'answers', answers: withAnswers(earlier, given) });
}

/** It needs no approval, and no limit holds it up. */
export function withdraw(writer: Writer, holder: Profile, body: Values): void {
  const { purpose } = readAll<Pick<Consent, 'purpose'>>({ purpose: oneOf(CONSENT_PURPOSES) }, body);
  const isNew = withdrawConsent(writer, holder, { purpose, source: 'private link' });
  if (!isNew || purpose === 'marketing') return;
  if (purpose === 'matchmaking') {
    for (const kind of ['pause', 'answers', 'photo'] as const)
      for (const { id } of requestsOf(writer.app, holder.id, kind)) deleteRow(writer, 'requests', id);
    callOffAfterWithdrawal(writer, holder.id);
  }
  createRow(writer, 'requests', { profile: holder.id, kind: 'withdrawal', purpose });
}
