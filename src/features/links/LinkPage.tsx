import { type ReactNode, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { isFailure } from '@/domain/failure';
import { DEAD_LINK_STATUS, EXPIRED_LINK, LINKS_API } from '@/protocol/links';
import { GuestPage } from '@/records/guests/GuestPage';
import { useCall, useReply } from '@/store/endpoints';
import { Loaded } from '@/ui/request/Loaded';
import { RequestForm } from '@/ui/request/RequestForm';
import { Letter } from './Letter';
import styles from './Letter.module.css';

function Renewal({ secret }: { secret: string }): ReactNode {
  const [renew, request] = useCall(LINKS_API.renew);
  return request.isSuccess ? (
    <p className={styles.prose} role="status">
      Please look in your inbox. We send one new link a day at most. If none arrives, ask your matchmaker.
    </p>
  ) : (
    <>
      <p className={styles.prose}>
        To keep your page private, a link works only for a while. We can send a new one to the address that we
        have for you.
      </p>
      <RequestForm large action="Email me a new link" request={request} onSubmit={() => renew({ secret })} />
    </>
  );
}

function OwnPage({ secret }: { secret: string }): ReactNode {
  const query = useReply(LINKS_API.view, { secret }, { skip: !secret });
  const [hasLeft, setLeft] = useState(false);
  const { data: page, error } = query;
  const refusal = isFailure(error) && error.status === DEAD_LINK_STATUS ? error.message : undefined;

  function content(): [title: string, body: ReactNode] {
    const prose = (text: string): ReactNode => <p className={styles.prose}>{text}</p>;
    if (hasLeft)
      return [
        'You have withdrawn your consent',
        prose(
          'From now on you are suggested to nobody, and this page is closed. To come back, or to have your details erased, tell your matchmaker.',
        ),
      ];
    if (refusal === EXPIRED_LINK) return ['This link has expired', <Renewal secret={secret} />];
    if (refusal || !secret) return ['This link is no longer valid', prose('Please ask your matchmaker.')];
    // A refresh that fails must not take away what they are typing.
    if (page)
      return [
        `Hello ${page.firstName}`.trim(),
        <Letter secret={secret} page={page} onLeft={() => setLeft(true)} />,
      ];
    return ['', <Loaded query={query}>{() => null}</Loaded>];
  }

  const [title, body] = content();
  return <GuestPage title={title}>{body}</GuestPage>;
}

export default function LinkPage(): ReactNode {
  const secret = useLocationProperty(() => location.hash.slice(1));
  return <OwnPage key={secret} secret={secret} />;
}
