import CheckOutlined from '@ant-design/icons/CheckOutlined';
import LinkOutlined from '@ant-design/icons/LinkOutlined';
import { type ReactNode, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { isFailure } from '@/domain/failure';
import type { LinkView } from '@/domain/links';
import { DEAD_LINK_STATUS, LINKS_API } from '@/protocol/links';
import { useReply } from '@/store/endpoints';
import { GuestPage } from '@/ui/cards/GuestPage';
import { Loaded } from '@/ui/request/Loaded';
import { Notice } from '@/ui/states/Notice';
import { Empty } from '@/ui/states/States';
import { CardQuestion } from './CardQuestion';
import { DateQuestion } from './DateQuestion';

/** One question at a time: dates first, while they are fresh in the mind. */
function Questions({ secret, view }: { secret: string; view: LinkView }): ReactNode {
  const [thanks, setThanks] = useState('');
  const [[date], [card]] = [view.dates, view.cards];
  return (
    <GuestPage agency={view.agency} title={`Hello ${view.firstName}`.trim()}>
      {thanks && <Notice tone="good">{thanks}</Notice>}
      {date ? (
        <DateQuestion key={date.match} secret={secret} date={date} onSent={setThanks} />
      ) : card ? (
        <CardQuestion
          key={card.id}
          secret={secret}
          card={card}
          more={view.cards.length - 1}
          onSent={setThanks}
        />
      ) : (
        <Empty title="Nothing is waiting for you" icon={<CheckOutlined />} tone="good">
          Your matchmaker will be in touch. Keep this link: anything new will appear here.
        </Empty>
      )}
    </GuestPage>
  );
}

export default function LinkPage(): ReactNode {
  const secret = useLocationProperty(() => location.hash.slice(1));
  const query = useReply(LINKS_API.view, { secret }, { skip: !secret });
  if (!secret || (isFailure(query.error) && query.error.status === DEAD_LINK_STATUS)) {
    return (
      <GuestPage agency="" title="Your private link">
        <Empty title="This link is no longer valid" icon={<LinkOutlined />}>
          Ask your matchmaker for a new one.
        </Empty>
      </GuestPage>
    );
  }
  return (
    <Loaded query={{ ...query, data: query.currentData }}>
      {(view) => <Questions key={secret} secret={secret} view={view} />}
    </Loaded>
  );
}
