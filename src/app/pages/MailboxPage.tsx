import type { ReactNode } from 'react';
import { ErrorScreen } from '@/app/errors/ErrorScreen';
import { Mailbox } from '@/features/mailbox/Mailbox';
import { MESSAGES } from '@/protocol/messages';
import { useAppSelector } from '@/store/hooks';
import { selectAgency } from '@/store/selectors';
import { Loading } from '@/ui/states/States';

export default function MailboxPage(): ReactNode {
  const agency = useAppSelector(selectAgency);
  if (!agency) return <Loading />;
  if (agency.sample) return <Mailbox />;
  return <ErrorScreen error={{ status: 404, statusMessage: MESSAGES.routeUnknown('/mailbox') }} />;
}
