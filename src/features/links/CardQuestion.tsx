import HeartFilled from '@ant-design/icons/HeartFilled';
import { Button } from 'antd';
import { createContext, type MouseEvent, type ReactNode, use, useState } from 'react';
import { PASS_REASONS } from '@/domain/card';
import type { LinkView } from '@/domain/links';
import type { Decision } from '@/domain/swipe';
import { LINKS_API } from '@/protocol/links';
import { useCall } from '@/store/endpoints';
import { Choices } from '@/ui/cards/Choices';
import { PersonCard, type PhotoProps, shownName } from '@/ui/cards/PersonCard';
import { Hint } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import styles from './Link.module.css';
import { useLinkPhotoUrl } from './useLinkPhotoUrl';

const Secret = createContext('');

function Photo({ id, index }: PhotoProps): ReactNode {
  const url = useLinkPhotoUrl({ secret: use(Secret), card: id, photo: index });
  return url && <img src={url} alt="" />;
}

interface Props {
  secret: string;
  card: LinkView['cards'][number];
  /** How many cards follow. */
  more: number;
  onSent: (thanks: string) => void;
}

export function CardQuestion({ secret, card, more, onSent }: Props): ReactNode {
  const [send, request] = useCall(LINKS_API.answer, { refreshes: LINKS_API.view });
  /** Undefined until they have said no. */
  const [reason, setReason] = useState<string>();
  const name = shownName(card);

  const answering = (decision: Decision) => async (event: MouseEvent) => {
    // The second half of a double tap may land on the next person's card.
    if (event.detail > 1 || request.isLoading || request.isSuccess) return;
    const { error } = await send({ secret, card: card.id, decision, reason });
    if (error) return;
    onSent(
      decision === 'like'
        ? `Thank you. You said yes to ${name}. If it is mutual, we will put you in touch.`
        : `Thank you. You said no to ${name}.`,
    );
  };

  return (
    <>
      <div className={styles.card} data-declining={reason !== undefined || undefined}>
        <Secret value={secret}>
          <PersonCard id={card.id} card={card} Photo={Photo} />
        </Secret>
      </div>
      {reason !== undefined && (
        <Choices
          label="Why not? Only your matchmaker sees this."
          choices={PASS_REASONS}
          chosen={reason}
          onChoose={setReason}
        />
      )}
      <div className={styles.answers}>
        <Button size="large" onClick={() => setReason(reason === undefined ? '' : undefined)}>
          {reason === undefined ? 'No, thanks' : 'Back'}
        </Button>
        <Button
          size="large"
          type="primary"
          icon={reason === undefined && <HeartFilled aria-hidden />}
          loading={request.isLoading}
          onClick={answering(reason === undefined ? 'like' : 'pass')}
        >
          {reason === undefined ? 'Yes, let’s meet' : 'Send my no'}
        </Button>
      </div>
      <Outcome request={request} />
      <Hint>
        Contact details are exchanged only if you both say yes. {more > 0 && `${more} more after this one.`}
      </Hint>
    </>
  );
}
