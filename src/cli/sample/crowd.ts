import type { Id } from '@/domain/ids';
import type { Decision, Swipe } from '@/domain/swipe';
import { toInstant, yearOf } from '@/domain/time';
import type { Random } from './random';
import { answerOf, type Member } from './taste';

export type Answer = Pick<Swipe, 'swiper' | 'target' | 'decision' | 'reason' | 'source'>;

interface Character extends Member {
  answers: Map<Id, Decision>;
}

/** How long a search insists on neighbours, then on avoiding a match, and when it gives up. */
const TRIES = { near: 50, noMatch: 150, any: 200 };
const ANSWERS_REMEMBERED = 300;
const GIVES_A_REASON = 0.15;

const isOpenTo = ({ seeking }: Member, { gender }: Member): boolean =>
  !gender || seeking.length === 0 || seeking.includes(gender);

export const areOpenToEachOther = (a: Member, b: Member): boolean =>
  a.id !== b.id && isOpenTo(a, b) && isOpenTo(b, a);

const yearsApart = (a: Member, b: Member): number =>
  a.birthDate && b.birthDate ? Math.abs(yearOf(a.birthDate) - yearOf(b.birthDate)) : 0;

/** People who swipe on each other as in a dating app. Nobody answers twice. */
export class Crowd {
  private readonly characters: Character[] = [];
  private readonly byId = new Map<Id, Character>();
  /** Passes too: were only likes answered, the pairs that `evaluate` scores would be unusually keen. */
  private readonly awaitingReply: [swiper: Character, target: Character][] = [];
  private readonly today = toInstant(Date.now()).slice(0, 10);

  /** `replyShare` of the swipes answer an earlier one. While other pairs are left, only these can make a match. */
  constructor(
    private readonly random: Random,
    private readonly replyShare = 0.1,
  ) {}

  add(members: readonly Member[]): void {
    for (const member of members.filter(({ status }) => status === 'active')) {
      const character = { ...member, answers: new Map<Id, Decision>() };
      this.characters.push(character);
      this.byId.set(member.id, character);
    }
  }

  remember({ swiper, target, decision }: Pick<Swipe, 'swiper' | 'target' | 'decision'>): void {
    this.byId.get(swiper)?.answers.set(target, decision);
  }

  /** Undefined when unanswered pairs have run short. */
  next(): Answer | undefined {
    const pair = this.reply() ?? this.encounter();
    return pair && this.answer(...pair);
  }

  private reply(): [Character, Character] | undefined {
    if (!this.random.chance(this.replyShare)) return undefined;
    const [first] = this.awaitingReply.splice(this.random.integer(0, this.awaitingReply.length - 1), 1);
    return first && !first[1].answers.has(first[0].id) ? [first[1], first[0]] : undefined;
  }

  /** Looks for neighbours of a similar age first, then for anyone. */
  private encounter(): [Character, Character] | undefined {
    for (let tries = 0; tries < TRIES.any && this.characters.length > 1; tries++) {
      const [swiper, target] = [this.random.pick(this.characters), this.random.pick(this.characters)];
      if (!areOpenToEachOther(swiper, target) || swiper.answers.has(target.id)) continue;
      if (tries < TRIES.noMatch && target.answers.get(swiper.id) === 'like') continue;
      const isNear = swiper.city === target.city && yearsApart(swiper, target) <= 12;
      if (isNear || tries >= TRIES.near) return [swiper, target];
    }
    return undefined;
  }

  private answer(swiper: Character, target: Character): Answer {
    const { decision, reason } = answerOf(swiper, target, this.today);
    swiper.answers.set(target.id, decision);
    if (this.awaitingReply.push([swiper, target]) > ANSWERS_REMEMBERED) this.awaitingReply.shift();
    const given = this.random.chance(GIVES_A_REASON) ? reason : '';
    return { swiper: swiper.id, target: target.id, decision, reason: given, source: 'app' };
  }
}
