// What, besides their musts, keeps two people from being proposed to each other.
import { consentTo } from '@/domain/consent';
import type { Stage } from '@/domain/match';
import type { Units } from '@/domain/units';
import type { Answers, Learnt } from './chance';

export interface Party extends Learnt {
  onHold: boolean;
}

/** Everything that is known about a customer, or any first person, and one candidate. */
export interface Pair {
  parties: readonly [Party, Party];
  answers: Answers;
  /** Empty unless they have matched. */
  stage: Stage | '';
  /** In which the reasons give lengths. */
  units?: Units;
}

export type Names = readonly [string, string];

export interface Obstacle {
  text: string;
  /** No matchmaker can propose them all the same. */
  final: boolean;
}

export function obstaclesOfOne({ profile, onHold }: Party, name: string): Obstacle[] {
  const found: Obstacle[] = [];
  const consent = consentTo(profile, 'matchmaking');
  if (profile.status !== 'active')
    found.push({ text: `${name} is ${profile.status}`, final: profile.status === 'suspended' });
  if (profile.availability === 'relationship')
    found.push({ text: `${name} is in a relationship`, final: false });
  if (onHold) found.push({ text: `${name} is on hold`, final: false });
  if (consent === false) found.push({ text: `${name} does not consent to matchmaking`, final: true });
  if (consent === undefined)
    found.push({ text: `${name} has no consent to matchmaking on record`, final: false });
  return found;
}

export function obstaclesOf({ parties: [a, b], answers, stage }: Pair, [nameA, nameB]: Names): Obstacle[] {
  const found = [...obstaclesOfOne(a, nameA), ...obstaclesOfOne(b, nameB)];
  const add = (text: string, final = false): number => found.push({ text, final });
  if (a.profile.neverIntroduce.includes(b.profile.id)) add(`${nameA} is never to meet ${nameB}`, true);
  if (b.profile.neverIntroduce.includes(a.profile.id)) add(`${nameB} is never to meet ${nameA}`, true);
  if (stage) add(`${nameA} and ${nameB} have already ${stage === 'matched' ? 'matched' : 'been paired'}`);
  else {
    if (answers[0]) add(`${nameA} has already ${answers[0] === 'like' ? 'liked' : 'passed on'} ${nameB}`);
    // A candidate's yes is no obstacle: the customer has still to answer.
    if (answers[1] === 'pass') add(`${nameB} has already passed on ${nameA}`);
  }
  return found;
}
