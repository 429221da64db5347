// Whose turn it is in a pitch. `status` tells the customer's side of it, and `candidateAnswer` the other.
import type { Id } from '@/domain/ids';
import type { Side, Suggestion } from '@/domain/suggestion';

export const WHY_LENGTH = 600;

export const otherSide = (side: Side): Side => (side === 'customer' ? 'candidate' : 'customer');

export const personOn = (side: Side, pair: Pick<Suggestion, 'profile' | 'candidate'>): Id =>
  side === 'customer' ? pair.profile : pair.candidate;

/** Who is written to, and about whom. Unlike a match's or a suggestion's id, these follow a merge. */
export interface Addressee {
  profile: Id;
  about: Id;
}

export const addresseeOn = (side: Side, suggestion: Suggestion): Addressee => ({
  profile: personOn(side, suggestion),
  about: personOn(otherSide(side), suggestion),
});

export const sideOf = (person: Id, { profile }: Suggestion): Side =>
  person === profile ? 'customer' : 'candidate';

/** Someone has been asked, and it has not been declined or withdrawn. */
export const isUnderWay = ({ status, first }: Suggestion): boolean =>
  status === 'sent' || status === 'accepted' || (status === 'shortlisted' && first === 'candidate');

/** Undefined when nobody has been asked yet, or no answer is missing. */
export function awaitedSide(suggestion: Suggestion): Side | undefined {
  const { status, first, candidateAnswer } = suggestion;
  if (!isUnderWay(suggestion) || candidateAnswer === 'pass') return undefined;
  if (candidateAnswer === 'like') return status === 'accepted' ? undefined : 'customer';
  return status === 'accepted' || first === 'candidate' ? 'candidate' : 'customer';
}

/** Whether this side's link may show the other's card. Details that were sent without a pitch show to both at once. */
export function isPutTo(side: Side, suggestion: Suggestion): boolean {
  const { status, first } = suggestion;
  if (side === 'customer') return status === 'sent';
  return first === 'customer' ? status === 'accepted' : isUnderWay(suggestion);
}

/** What the matchmaker wrote for this side about the other. */
export const whyFor = (side: Side, suggestion: Suggestion): string =>
  side === 'customer' ? suggestion.whyForCustomer : suggestion.whyForCandidate;
