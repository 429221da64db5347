// The whole answer about a pair: whether they may be proposed, their chance, and why.
import { guessGivenName } from '@/domain/cardName';
import { nameOf } from '@/domain/profile';
import { capitalise } from '@/domain/text';
import type { CalendarDate } from '@/domain/time';
import type { Units } from '@/domain/units';
import { type Estimate, estimate } from './chance';
import { type Check, isBroken, isToAsk, type RankedProfile } from './checks';
import { type Names, obstaclesOf, type Pair, type Party } from './eligibility';
import type { Likeness } from './fit';
import { answerWords, criterionWords, demandWords, someOf } from './wording';

/** From the gravest to the best. The first three make a pair ineligible. */
const KINDS = ['barred', 'unavailable', 'broken', 'ask', 'for', 'against'] as const;

export interface Finding {
  kind: (typeof KINDS)[number];
  /** Whose point of view it takes: the first person's, the second's, or that of both. */
  side: 'a' | 'b' | 'both';
  text: string;
}

export interface Assessment {
  chance: number;
  eligible: boolean;
  /** The texts of the findings. */
  reasons: string[];
  findings: Finding[];
  /** The probability that each likes the other. */
  likes: { a: number; b: number };
}

type Remark = Omit<Finding, 'side'>;

/** For reasons that are stored: a name is kept in one row only. */
export const ROLE_NAMES: Names = ['the customer', 'the candidate'];

/** Habits are put into words once they are this far from usual, and rest on this many answers. */
const NOTABLE = { logOdds: 0.5, answers: 3 };

const CLOSE_IN_AGE = 2;

/** First names, unless they are in doubt or the same. */
export function namesOf(a: RankedProfile, b: RankedProfile): Names {
  const [first = '', second = ''] = [a, b].map((profile) => guessGivenName(profile.name) || nameOf(profile));
  return first === second ? [nameOf(a), nameOf(b)] : [first, second];
}

function aboutCheck(check: Check, [asker, other]: Names, units: Units = 'metric'): Remark[] {
  const { requirement, verdict } = check;
  const wanted = `${asker} ${demandWords(requirement, units)}`;
  if (isToAsk(check))
    return [{ kind: 'ask', text: `Ask about ${criterionWords(requirement.criterion)}: ${wanted}` }];
  if (verdict === 'unknown') return [];
  if (verdict === 'met')
    return [{ kind: 'for', text: `${other} ${answerWords(check, units)}, as ${asker} asks` }];
  return [
    {
      kind: isBroken(check) ? 'broken' : 'against',
      text: `${wanted}; ${other} ${answerWords(check, units)}`,
    },
  ];
}

function aboutHabits(from: Party, to: Party, [asker, other]: Names): Remark[] {
  const remarks: Remark[] = [];
  const [{ given }, { received }] = [from.runs, to.runs];
  const { leniency } = from.habits;
  const { appeal } = to.habits;
  if (given.answers >= NOTABLE.answers && Math.abs(leniency) >= NOTABLE.logOdds) {
    const text = `${asker} ${leniency > 0 ? 'says yes readily' : 'is choosy'}, liking ${given.likes} of ${given.answers}`;
    remarks.push({ kind: leniency > 0 ? 'for' : 'against', text });
  }
  if (received.answers >= NOTABLE.answers && Math.abs(appeal) >= NOTABLE.logOdds) {
    const text = `${other} is liked ${appeal > 0 ? 'more' : 'less'} than most: ${received.likes} of ${received.answers} said yes`;
    remarks.push({ kind: appeal > 0 ? 'for' : 'against', text });
  }
  return remarks;
}

function aboutLikeness({ yearsApart, sharedInterests, sameAnswers }: Likeness): Remark[] {
  const questions = sameAnswers.map((question) => `“${question.replace(/_/g, ' ')}”`);
  const texts = [
    sharedInterests.length > 0 && `Both enjoy ${someOf(sharedInterests, 'and')}`,
    questions.length > 0 && `They gave the same answer to ${someOf(questions, 'and')}`,
    yearsApart !== undefined && yearsApart <= CLOSE_IN_AGE && 'They are close in age',
  ];
  return texts.flatMap((text) => (text ? { kind: 'for', text } : []));
}

function aboutDirection(pair: Pair, { outlooks }: Estimate, names: Names, index: 0 | 1): Remark[] {
  const back = index === 0 ? 1 : 0;
  const [from, to] = [pair.parties[index], pair.parties[back]];
  const [asker, other] = [names[index], names[back]];
  const remarks = outlooks[index].checks.flatMap((check) => aboutCheck(check, [asker, other], pair.units));
  if (from.profile.seeking.length === 0) remarks.push({ kind: 'ask', text: `Ask whom ${asker} is seeking` });
  if (pair.answers[index] === 'like') return [{ kind: 'for', text: `${asker} likes ${other}` }, ...remarks];
  return [...remarks, ...aboutHabits(from, to, [asker, other])];
}

export function assess(pair: Pair, today: CalendarDate, names?: Names): Assessment {
  const [a, b] = pair.parties;
  const called = names ?? namesOf(a.profile, b.profile);
  const estimated = estimate(a, b, today, pair.answers);
  const obstacles = obstaclesOf(pair, called).map(({ text, final }): Remark => ({
    kind: final ? 'barred' : 'unavailable',
    text,
  }));
  const from = (side: Finding['side'], remarks: Remark[]): Finding[] =>
    remarks.map(({ kind, text }) => ({ kind, side, text: capitalise(text) }));
  const found = [
    ...from('both', [...obstacles, ...aboutLikeness(estimated.likeness)]),
    ...from('a', aboutDirection(pair, estimated, called, 0)),
    ...from('b', aboutDirection(pair, estimated, called, 1)),
  ];
  const findings = KINDS.flatMap((kind) => found.filter((finding) => finding.kind === kind));
  return {
    chance: estimated.chance,
    eligible: obstacles.length === 0 && !findings.some(({ kind }) => kind === 'broken'),
    reasons: findings.map(({ text }) => text),
    findings,
    likes: { a: estimated.outlooks[0].likes, b: estimated.outlooks[1].likes },
  };
}

export const textsOf = ({ findings }: Assessment, ...kinds: Finding['kind'][]): string[] =>
  findings.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);
