import { Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import { mayBeShown } from '@/domain/card';
import { type Customer, isRunning } from '@/domain/customer';
import { otherSide, WHY_LENGTH } from '@/domain/introductions/pitch';
import { isChargeable } from '@/domain/ledger';
import type { Occasion } from '@/domain/messages/message';
import type { Profile } from '@/domain/profile';
import { is, isOneOf } from '@/domain/query';
import { type Side, SIDES, type Suggestion } from '@/domain/suggestion';
import type { Names } from '@/domain/suggestions/eligibility';
import { changesBetween } from '@/domain/values';
import { editOf } from '@/domain/write';
import { actionOf } from '@/protocol/endpoint';
import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { MESSAGES_API } from '@/protocol/sending';
import { StepDialog, TwoSides } from '@/records/introductions/StepDialog';
import { useStepMessages } from '@/records/introductions/useStepMessages';
import { HoldWarning } from '@/records/people/HoldWarning';
import { useWrite } from '@/records/useWrite';
import { useReply } from '@/store/endpoints';
import { useRows, useToday } from '@/store/hooks';
import { useDraft } from '@/store/useDraft';
import { Hint, Inline } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { lacksReason, type Override, OverrideReason } from './OverrideReason';
import { type CardWords, PitchSide } from './PitchSide';

const MOST_LEDGER_LINES = 500;

interface Props {
  customer: Customer;
  people: Record<Side, Profile>;
  names: Names;
  suggestion: Suggestion | undefined;
  override: Override;
  onPitch: () => void;
  onClose: () => void;
}

/** It asks the ledger as the server will. */
function useCost(customer: Customer, { id: partner }: Profile, when: string): string {
  const paysNow = customer.creditRule === 'details sent';
  const ledger = {
    collection: 'ledger',
    where: [is('customer', customer.id)],
    perPage: MOST_LEDGER_LINES,
  } as const;
  const { rows } = useRows(paysNow ? ledger : null);
  const date = useToday();
  if (!paysNow) return '';
  if (!rows) return `It uses one credit${when}, if any is owed.`;
  const isCharged = isRunning(customer) && isChargeable(rows, { kind: 'used', count: 1, date, partner });
  return isCharged ? `It uses one credit${when}.` : 'It uses no credit.';
}

function useSaidYes(people: Props['people']): Side | undefined {
  const both = SIDES.map((side) => people[side].id);
  const where = [isOneOf('swiper', both), isOneOf('target', both), is('decision', 'like')];
  const { rows } = useRows({ collection: 'swipes', where });
  return SIDES.find((side) => rows?.some(({ swiper }) => swiper === people[side].id));
}

export function PitchDialog({
  customer,
  people,
  names,
  suggestion,
  override,
  onPitch,
  onClose,
}: Props): ReactNode {
  const { candidate } = people;
  const nameOn = (side: Side): string => names[side === 'customer' ? 0 : 1];
  const [write] = useWrite();
  const { drafts, preview } = useStepMessages();
  const [chosen, setFirst] = useState<Side>('customer');
  const [whys = {}, setWhys] = useDraft<Partial<Record<Side, string>>>(
    `pitch ${customer.id} ${candidate.id}`,
  );
  const cards = {
    customer: useDraft<CardWords>(`card ${customer.profile}`),
    candidate: useDraft<CardWords>(`card ${candidate.id}`),
  };
  const saidYes = useSaidYes(people);
  const first = saidYes ?? chosen;
  const cost = useCost(
    customer,
    candidate,
    saidYes || first === 'customer' ? '' : ` once ${names[1]} says yes`,
  );
  const occasionOn = (side: Side): Occasion => ({
    kind: 'pitch',
    profile: people[side].id,
    about: people[otherSide(side)].id,
  });
  const asked = saidYes ? otherSide(saidYes) : first;
  // The message says so too, but it is out of sight under the card.
  const noMail = useReply(MESSAGES_API.preview, occasionOn(asked)).currentData?.noMail;
  const whyOn = (side: Side): string =>
    whys[side] ?? suggestion?.[side === 'customer' ? 'whyForCustomer' : 'whyForCandidate'] ?? '';

  /** The cards go first, so that nobody sees one as it was. */
  async function saveCards(): Promise<boolean> {
    for (const side of SIDES) {
      const [words = {}, setWords] = cards[side];
      const isEdited = Object.keys(changesBetween(people[side], words).values).length > 0;
      const wording = { label: `Edit the card of ${nameOn(side)}`, done: 'Card saved' };
      if (isEdited && !(await write(editOf('profiles', people[side], words), wording))) return false;
      setWords(undefined);
    }
    return true;
  }

  async function pitch(): Promise<boolean> {
    onPitch();
    const step = actionOf(INTRODUCTIONS_API.pitch, {
      customer: customer.id,
      candidate: candidate.id,
      first,
      whyForCustomer: whyOn('customer'),
      whyForCandidate: whyOn('candidate'),
      ...(override.broken.length > 0 && { override: override.reason }),
      seenStatus: suggestion?.status ?? '',
      drafts,
    });
    const whom = `${names[1]} for ${names[0]}`;
    const isTaken =
      (await saveCards()) && (await write(step, { label: `Pitch ${whom}`, done: `Pitched ${whom}` }));
    if (!isTaken) return false;
    setWhys(undefined);
    override.onReason(undefined);
    return true;
  }

  function turnOf(side: Side): string {
    if (saidYes) return side === saidYes ? 'has already said yes' : 'is asked now';
    return side === first ? 'is asked now' : `is asked only if ${nameOn(first)} says yes`;
  }

  const cannotBeShown =
    !mayBeShown(candidate, people.customer) ||
    (chosen === 'candidate' && !mayBeShown(people.customer, candidate));
  return (
    <StepDialog
      wide
      title={`Pitch ${names[1]} for ${names[0]}?`}
      action="Pitch"
      disabled={
        cannotBeShown || lacksReason(override) || SIDES.some((side) => whyOn(side).length > WHY_LENGTH)
      }
      onTake={pitch}
      onClose={onClose}
    >
      <Inline>
        {!saidYes && (
          <Segmented
            aria-label="Who is asked first"
            options={SIDES.map((side) => ({ value: side, label: `Ask ${nameOn(side)} first` }))}
            value={first}
            onChange={setFirst}
          />
        )}
        <Hint>Nobody learns of a no. {cost}</Hint>
      </Inline>
      {noMail && (
        <Notice tone="warning">
          {noMail} You can send {nameOn(asked)} the message yourself: it is under the card.
        </Notice>
      )}
      <OverrideReason {...override} />
      <HoldWarning people={[customer.profile]} rule="details sent" />
      <TwoSides>
        {SIDES.map((side) => {
          const other = otherSide(side);
          const [words = {}, onWords] = cards[other];
          return (
            <PitchSide
              key={side}
              reader={people[side]}
              person={people[other]}
              names={[nameOn(side), nameOn(other)]}
              turn={turnOf(side)}
              why={whyOn(side)}
              onWhy={(why) => setWhys({ ...whys, [side]: why })}
              {...{ words, onWords }}
            >
              {side !== saidYes && preview(occasionOn(side), side !== first)}
            </PitchSide>
          );
        })}
      </TwoSides>
    </StepDialog>
  );
}
