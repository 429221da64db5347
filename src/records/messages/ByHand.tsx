import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Id } from '@/domain/ids';
import { LINK_DAYS, linkAddress } from '@/domain/links';
import { fieldsIn, fill } from '@/domain/messages/template';
import { dialled } from '@/domain/phone';
import { LINKS_API } from '@/protocol/links';
import { useCall } from '@/store/endpoints';
import { useAppSelector } from '@/store/hooks';
import { selectAgency } from '@/store/selectors';
import { internationalPhone } from '@/ui/form/phones';
import { Copyable } from '@/ui/request/Copyable';
import { Inline, Stack } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';

interface Props {
  profile: Id;
  text: string;
  phone: string;
  linkDays?: number;
  /** Called when the text has been handed to staff. */
  onTaken?: () => void;
  /** Shown until then. */
  children: ReactNode;
}

/** For a message that staff pass on themselves. Its private link is made only when they ask for the text. */
export function ByHand({
  profile,
  text,
  phone,
  linkDays = LINK_DAYS.usual,
  onTaken,
  children,
}: Props): ReactNode {
  const [issue, issuing] = useCall(LINKS_API.issue);
  const [isTaken, setTaken] = useState(false);
  const region = useAppSelector((state) => selectAgency(state)?.phoneRegion ?? '');
  const needsLink = fieldsIn(text).includes('link') && !issuing.data;
  async function take(): Promise<void> {
    if (needsLink && (await issue({ profile, days: linkDays })).error) return;
    setTaken(true);
    onTaken?.();
  }
  if (!isTaken || needsLink) {
    return (
      <Stack>
        {children}
        <Inline>
          <Button loading={issuing.isLoading} onClick={() => void take()}>
            Copy, WhatsApp or SMS
          </Button>
        </Inline>
        <Outcome request={issuing} />
      </Stack>
    );
  }
  const whole = issuing.data ? fill(text, { link: linkAddress(location.origin, issuing.data.secret) }) : text;
  const body = encodeURIComponent(whole);
  // WhatsApp takes a number only with its country code. Without one, it asks whom to write to.
  const international = internationalPhone(phone, region)?.replace(/\D/g, '') ?? '';
  return (
    <Stack>
      <Copyable label="Text to pass on" text={whole} />
      <Inline>
        {/* The app's own scheme: wa.me would carry the link's secret to a web server. */}
        <Button href={`whatsapp://send?phone=${international}&text=${body}`}>Open WhatsApp</Button>
        <Button href={`sms:${dialled(phone)}?&body=${body}`}>Open SMS</Button>
      </Inline>
    </Stack>
  );
}
