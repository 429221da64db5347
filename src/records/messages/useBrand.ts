import { AGENCY_ID } from '@/domain/agency';
import type { Brand } from '@/domain/messages/message';
import { MESSAGES_API } from '@/protocol/sending';
import { useReply } from '@/store/endpoints';
import { useHeldRow } from '@/store/hooks';

/** The agency's name, logo and colour. It needs no sign-in, so a client's page can use it. */
export const useBrand = (): Brand | undefined =>
  useReply(MESSAGES_API.brand, undefined, { asOf: useHeldRow('agency', AGENCY_ID) }).data;
