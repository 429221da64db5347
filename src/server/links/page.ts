import { AGENCY_ID, DATE_FORMATS } from '@/domain/agency';
import { consentTo } from '@/domain/consent';
import { answerTo } from '@/domain/customAnswers';
import { isRunning } from '@/domain/customer';
import type { ClientPage, ClientStanding } from '@/domain/links';
import { CONSENT_PURPOSES, type Profile } from '@/domain/profile';
import { ASKED_FIELDS } from '@/domain/requests';
import { agencyTimeZone, nowAt } from '@/server/clock';
import { customerWithProfile, holdsOf } from '@/server/desk/contracts';
import { matchmakerOf } from '@/server/messages/recipient';
import type { App } from '@/server/pocketbase';
import { findRow } from '@/server/rows';
import { viewOf } from './holder';
import { introductionsOf } from './introductions';
import { contractToHold } from './pauses';
import { roomForPhotos } from './photos';
import { askedQuestions, requestsOf } from './requests';

function standingOf(app: App, holder: Profile): ClientStanding {
  const customer = customerWithProfile(app, holder.id);
  const contract = customer && isRunning(customer) ? customer : undefined;
  const [hold] = (contract ? holdsOf(app, contract.id) : [])
    .filter(({ status }) => status !== 'over')
    .sort((a, b) => (a.startsOn < b.startsOn ? -1 : 1));
  const matchmaker = matchmakerOf(app, { kind: '', profile: holder.id }, '');
  return {
    introductionsLeft: contract?.granted ? Math.max(0, contract.owed) : null,
    termEnd: contract?.termEnd ?? '',
    paused: holder.status === 'paused' || contract?.status === 'on hold',
    hold: hold ? { startsOn: hold.startsOn, endsOn: hold.endsOn } : null,
    pauseNeedsEnd: contractToHold(app, holder.id, nowAt(app).today) !== undefined,
    matchmaker: matchmaker ? { name: matchmaker.name, email: matchmaker.email } : null,
  };
}

/** Only whether there is an answer: staff may have written it, and a link may be in the wrong hands. */
function questionsFor(app: App, holder: Profile): Pick<ClientPage, 'fields' | 'questions'> {
  const waiting = requestsOf(app, holder.id, 'answers')[0]?.answers ?? {};
  const custom = { ...holder.custom, ...waiting.custom };
  return {
    fields: ASKED_FIELDS.map((name) => ({ name, answered: (waiting[name] ?? holder[name]).length > 0 })),
    questions: askedQuestions(app).map(({ name, prompt, type, options }) => ({
      name,
      prompt,
      type,
      options,
      answered: answerTo(custom, name) !== '',
    })),
  };
}

export function pageOf(app: App, holder: Profile): ClientPage {
  const count = (kind: 'pause' | 'answers' | 'photo'): number => requestsOf(app, holder.id, kind).length;
  return {
    ...viewOf(app, holder),
    ...questionsFor(app, holder),
    timeZone: agencyTimeZone(app),
    dateFormat: findRow(app, 'agency', AGENCY_ID)?.dateFormat || DATE_FORMATS[0],
    introductions: introductionsOf(app, holder),
    standing: standingOf(app, holder),
    waiting: { pause: count('pause') > 0, answers: count('answers') > 0, photos: count('photo') },
    roomForPhotos: roomForPhotos(app, holder),
    consents: CONSENT_PURPOSES.filter((purpose) => consentTo(holder, purpose) ?? purpose !== 'marketing'),
  };
}
