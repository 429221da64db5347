import type { Id } from '@/domain/ids';
import type { Decision, Swipe } from '@/domain/swipe';
import { toInstant, yearOf } from '@/domain/time';
import type { Random } from './random';
import { answerOf, type Member, meetsMusts } from './taste';

export type Answer = Pick<Swipe, 'swiper' | 'target' | 'decision' | 'reason' | 'source'>;

interface Character extends Member {
  answers: Map<Id, Decision>;
}

export interface Habits {
  /** Of the swipes, those that answer an earlier one. While other pairs are left, only these can make a match. */
  replyShare: number;
  /** See `answerOf`. */
  goodwill: number;
  /** The app shows people only those who meet their musts, while there are any. */
  filtersByMusts: boolean;
}

const USUAL_HABITS: Habits = { replyShare: 0.1, goodwill: 0, filtersByMusts: false };

/** How long a search insists on neighbours, then on musts and on avoiding a match, and when it gives up. */
const TRIES = { near: 50, choosy: 150, any: 200 };
const ANSWERS_REMEMBERED = 300;
const GIVES_A_REASON = 0.15;

const isOpenTo = ({ seeking }: Member, { gender }: Member): boolean =>
  !gender || seeking.length === 0 || seeking.includes(gender);

export const areOpenToEachOther = (a: Member, b: Member): boolean =>
  a.id !== b.id && isOpenTo(a, b) && isOpenTo(b, a);

const yearsApart = (a: Member, b: Member): number =>
  a.birthDate && b.birthDate ? Math.abs(yearOf(a.birthDate) - yearOf(b.birthDate)) : 0;

const areNear = (a: Member, b: Member): boolean => a.city === b.city && yearsApart(a, b) <= 12;

/** People who swipe on each other as in a dating app. Nobody answers twice. */
export class Crowd {
  private readonly characters: Character[] = [];
  private readonly byId = new Map<Id, Character>();
  /** Passes too: were only likes answered, the pairs that `evaluate` scores would be unusually keen. */
  private readonly awaitingReply: [swiper: Character, target: Character][] = [];
  private readonly today = toInstant(Date.now()).slice(0, 10);

  constructor(
    private readonly random: Random,
    private readonly habits = USUAL_HABITS,
  ) {}

  add(members: readonly Member[]): void {
    for (const member of members.filter(({ status }) => status === 'active')) {
      const character = { ...member, answers: new Map<Id, Decision>() };
      this.characters.push(character);
      this.byId.set(member.id, character);
    }
  }

  /** Takes over what has changed in the profiles of those who are in the crowd. */
  update(members: readonly Member[]): void {
    for (const member of members) Object.assign(this.byId.get(member.id) ?? {}, member);
  }

  remember({ swiper, target, decision }: Pick<Swipe, 'swiper' | 'target' | 'decision'>): void {
    this.byId.get(swiper)?.answers.set(target, decision);
  }

  /** Undefined when unanswered pairs have run short. */
  next(): Answer | undefined {
    const pair = this.reply() ?? this.encounter();
    return pair && this.answer(...pair);
  }

  /** A like that returns a recent one. Undefined when nobody would return theirs. */
  nextMatch(): Answer | undefined {
    const first = this.awaitingReply.findLast(
      ([one, other]) =>
        one.answers.get(other.id) === 'like' &&
        !other.answers.has(one.id) &&
        answerOf(other, one, this.today, this.habits.goodwill).decision === 'like',
    );
    return first && this.answer(first[1], first[0]);
  }

  private reply(): [Character, Character] | undefined {
    if (!this.random.chance(this.habits.replyShare)) return undefined;
    const [first] = this.awaitingReply.splice(this.random.integer(0, this.awaitingReply.length - 1), 1);
    return first && !first[1].answers.has(first[0].id) ? [first[1], first[0]] : undefined;
  }

  /** Looks for neighbours of a similar age first, then for anyone. */
  private encounter(): [Character, Character] | undefined {
    for (let tries = 0; tries < TRIES.any && this.characters.length > 1; tries++) {
      const [swiper, target] = [this.random.pick(this.characters), this.random.pick(this.characters)];
      if (!areOpenToEachOther(swiper, target) || swiper.answers.has(target.id)) continue;
      if (tries < TRIES.near && !areNear(swiper, target)) continue;
      if (tries >= TRIES.choosy || this.wouldShow(swiper, target)) return [swiper, target];
    }
    return undefined;
  }

  private wouldShow(swiper: Character, target: Character): boolean {
    if (target.answers.get(swiper.id) === 'like') return false;
    return !this.habits.filtersByMusts || meetsMusts(swiper, target, this.today);
  }

  private answer(swiper: Character, target: Character): Answer {
    const { decision, reason } = answerOf(swiper, target, this.today, this.habits.goodwill);
    swiper.answers.set(target.id, decision);
    if (this.awaitingReply.push([swiper, target]) > ANSWERS_REMEMBERED) this.awaitingReply.shift();
    const given = this.random.chance(GIVES_A_REASON) ? reason : '';
    return { swiper: swiper.id, target: target.id, decision, reason: given, source: 'app' };
  }
}
