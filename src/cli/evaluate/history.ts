// The server's reading of the swipes, done in memory, so that some can be held back.
import type { Id } from '@/domain/ids';
import { learn, type Learnt } from '@/domain/suggestions/chance';
import type { RankedProfile } from '@/domain/suggestions/checks';
import { PRIOR_ANSWERS, type Run, type Side, type Tallies, type Tally } from '@/domain/suggestions/habits';
import type { Swipe } from '@/domain/swipe';

export type Answer = Pick<Swipe, 'swiper' | 'target' | 'decision'>;

const OPPOSITE: Record<Side, Side> = { given: 'received', received: 'given' };

interface Member {
  profile: RankedProfile;
  tallies: Tallies;
  company: Record<Side, [other: Member, liked: number][]>;
}

const noTallies = (): Tallies => ({ given: { answers: 0, likes: 0 }, received: { answers: 0, likes: 0 } });

function count(tally: Tally, liked: number): void {
  tally.answers += 1;
  tally.likes += liked;
}

function runOf({ tallies, company }: Member, side: Side): Run {
  const run = { ...tallies[side], seen: 0, unseen: 0 };
  for (const [other, liked] of company[side]) {
    const { answers, likes } = other.tallies[OPPOSITE[side]];
    const weight = answers - 1 + PRIOR_ANSWERS;
    run.seen += (likes - liked) / weight / run.answers;
    run.unseen += PRIOR_ANSWERS / weight / run.answers;
  }
  return run;
}

export function learnFrom(profiles: readonly RankedProfile[], swipes: readonly Answer[]): Map<Id, Learnt> {
  const members = new Map<Id, Member>(
    profiles.map((profile) => [
      profile.id,
      { profile, tallies: noTallies(), company: { given: [], received: [] } },
    ]),
  );
  const byGender: Record<string, Tallies> = {};
  const note = (member: Member, side: Side, other: Member, liked: number): void => {
    count(member.tallies[side], liked);
    count((byGender[member.profile.gender] ??= noTallies())[side], liked);
    member.company[side].push([other, liked]);
  };
  for (const { swiper, target, decision } of swipes) {
    const [from, to, liked] = [members.get(swiper), members.get(target), Number(decision === 'like')];
    if (!from || !to) continue;
    note(from, 'given', to, liked);
    note(to, 'received', from, liked);
  }
  const learnt = (member: Member): Learnt =>
    learn(member.profile, { given: runOf(member, 'given'), received: runOf(member, 'received') }, byGender);
  return new Map([...members].map(([id, member]) => [id, learnt(member)]));
}
