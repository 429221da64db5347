import type { Id } from '@/domain/ids';
import type { Profile } from '@/domain/profile';
import type { Swipe } from '@/domain/swipe';
import { yearOf } from '@/domain/time';
import type { Random } from './random';
import { PASS_REASONS } from './vocabulary';

export const MEMBER_FIELDS = [
  'gender',
  'seeking',
  'birthDate',
  'city',
  'interests',
  'status',
  'tags',
] as const;

export type Member = Pick<Profile, 'id' | (typeof MEMBER_FIELDS)[number]>;

export type Answer = Pick<Swipe, 'swiper' | 'target' | 'decision' | 'reason' | 'source'>;

/** A member's hidden traits. The first two add to the log-odds of a like. */
interface Character extends Member {
  appeal: number;
  leniency: number;
  answered: Set<Id>;
}

const TRIES = 200;
const REPLY_SHARE = 0.1;
const ANSWERS_REMEMBERED = 300;

const isOpenTo = ({ seeking }: Member, { gender }: Member): boolean =>
  !gender || seeking.length === 0 || seeking.includes(gender);

export const areOpenToEachOther = (a: Member, b: Member): boolean =>
  a.id !== b.id && isOpenTo(a, b) && isOpenTo(b, a);

const yearsApart = (a: Member, b: Member): number =>
  a.birthDate && b.birthDate ? Math.abs(yearOf(a.birthDate) - yearOf(b.birthDate)) : 0;

const sharedInterests = (a: Member, b: Member): string[] =>
  a.interests.filter((interest) => b.interests.includes(interest));

/** People who swipe on each other as people do: some are popular, some choosy, and nobody answers twice. */
export class Crowd {
  private readonly characters: Character[] = [];
  private readonly byId = new Map<Id, Character>();
  /** Passes too: were only likes answered, the pairs that `evaluate` scores would be unusually keen. */
  private readonly awaitingReply: [swiper: Character, target: Character][] = [];

  constructor(private readonly random: Random) {}

  add(members: readonly Member[]): void {
    for (const member of members.filter(({ status }) => status === 'active')) {
      const [appeal, leniency] = [this.random.normal(0, 0.9), this.random.normal(0, 0.8)];
      const character = { ...member, appeal, leniency, answered: new Set<Id>() };
      this.characters.push(character);
      this.byId.set(member.id, character);
    }
  }

  remember({ swiper, target }: Pick<Swipe, 'swiper' | 'target'>): void {
    this.byId.get(swiper)?.answered.add(target);
  }

  /** Undefined when unanswered pairs have run short. */
  next(): Answer | undefined {
    const pair = this.reply() ?? this.encounter();
    return pair && this.answer(...pair);
  }

  private reply(): [Character, Character] | undefined {
    if (!this.random.chance(REPLY_SHARE)) return undefined;
    const [first] = this.awaitingReply.splice(this.random.integer(0, this.awaitingReply.length - 1), 1);
    return first && !first[1].answered.has(first[0].id) ? [first[1], first[0]] : undefined;
  }

  /** Looks for neighbours of a similar age first, then for anyone. */
  private encounter(): [Character, Character] | undefined {
    for (let tries = 0; tries < TRIES && this.characters.length > 1; tries++) {
      const [swiper, target] = [this.random.pick(this.characters), this.random.pick(this.characters)];
      const isNear = tries > TRIES / 2 || (swiper.city === target.city && yearsApart(swiper, target) <= 12);
      if (isNear && areOpenToEachOther(swiper, target) && !swiper.answered.has(target.id))
        return [swiper, target];
    }
    return undefined;
  }

  private answer(swiper: Character, target: Character): Answer {
    const fit = 0.4 * sharedInterests(swiper, target).length - 0.07 * yearsApart(swiper, target);
    const likes = this.random.chance(1 / (1 + Math.exp(0.6 - swiper.leniency - target.appeal - fit)));
    swiper.answered.add(target.id);
    if (this.awaitingReply.push([swiper, target]) > ANSWERS_REMEMBERED) this.awaitingReply.shift();
    return {
      swiper: swiper.id,
      target: target.id,
      decision: likes ? 'like' : 'pass',
      reason: !likes && this.random.chance(0.15) ? this.random.pick(PASS_REASONS) : '',
      source: 'app',
    };
  }
}
