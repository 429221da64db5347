import { Button, QRCode, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Id } from '@/domain/ids';
import { type IssuedLink, LINK_DAYS, linkAddress, type PrivateLink } from '@/domain/links';
import { is } from '@/domain/query';
import { MINUTE_MS, toEpochMs } from '@/domain/time';
import { LINKS_API } from '@/protocol/links';
import { Lines, Section } from '@/records/drawer/Section';
import { SendDialog } from '@/records/messages/SendDialog';
import { useWrite } from '@/records/useWrite';
import { useCall } from '@/store/endpoints';
import { useMay, useNow, useRows } from '@/store/hooks';
import { Copyable } from '@/ui/request/Copyable';
import { Dialog } from '@/ui/request/Dialog';
import { Hint, Inline, Stack } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import { useCalendar } from '@/ui/time/calendar';
import { formatMoment } from '@/ui/time/formats';
import { RelativeTime } from '@/ui/time/Times';

const LIFETIMES = [2, LINK_DAYS.usual, LINK_DAYS.longest].map((value) => ({ value, label: `${value} days` }));

function NewLink({ link: { secret }, onClose }: { link: IssuedLink; onClose: () => void }): ReactNode {
  const address = linkAddress(location.origin, secret);
  return (
    <Dialog title="Their private link" onClose={onClose}>
      <Hint>It is shown only now. Whoever has it can answer as this person, so give it to nobody else.</Hint>
      {/* Dark on light in every theme: some cameras read no other. */}
      <QRCode
        value={address}
        type="svg"
        size={220}
        color="#000"
        bgColor="#fff"
        style={{ marginInline: 'auto' }}
        aria-label="QR code of the link"
      />
      <Copyable label="Link" text={address} />
    </Dialog>
  );
}

function LinkLine({ link }: { link: PrivateLink }): ReactNode {
  const [submit] = useWrite();
  const expiresMs = toEpochMs(link.expiresAt);
  const isLive = expiresMs > useNow(MINUTE_MS);
  const revoke = (): void =>
    void submit(
      { kind: 'delete', collection: 'links', record: link.id },
      { label: 'Revoke a private link', done: 'The link no longer works' },
    );
  return (
    <>
      <span>
        Made <RelativeTime at={link.created} />, {isLive ? 'works until' : 'expired'}{' '}
        {formatMoment(expiresMs, useCalendar())}
      </span>
      {useMay(EDITORS) && (
        <Button danger onClick={revoke}>
          Revoke
        </Button>
      )}
    </>
  );
}

export function LinkTab({ profile }: { profile: Id }): ReactNode {
  const links = useRows({ collection: 'links', where: [is('profile', profile)], sort: ['-created'] });
  const [issue, issuing] = useCall(LINKS_API.issue);
  const [days, setDays] = useState<number>(LINK_DAYS.usual);
  const [isSending, setSending] = useState(false);
  return (
    <Section title="Private links">
      <Stack>
        <Hint>
          A link opens their own page, with no account: cards to answer, their next date, released contacts
          and feedback to give. Once it has expired, it can have a new one mailed to them, unless you revoke
          it.
        </Hint>
        {useMay(EDITORS) && (
          <Inline>
            <Button type="primary" onClick={() => setSending(true)}>
              Send a link
            </Button>
            <Button loading={issuing.isLoading} onClick={() => void issue({ profile, days })}>
              Make a link
            </Button>
            <Segmented aria-label="It works for" options={LIFETIMES} value={days} onChange={setDays} />
          </Inline>
        )}
        <Outcome request={issuing} />
        <Lines view={links} whenEmpty="They have no link.">
          {(link) => <LinkLine link={link} />}
        </Lines>
      </Stack>
      {isSending && (
        <SendDialog
          title="Send their private link"
          occasion={{ kind: 'link', profile, details: { linkDays: days } }}
          onClose={() => setSending(false)}
        />
      )}
      {issuing.data && <NewLink link={issuing.data} onClose={issuing.reset} />}
    </Section>
  );
}
