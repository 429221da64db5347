import { useCallback } from 'react';
import { AGENCY_ID } from '@/domain/agency';
import type { Brand } from '@/domain/messages/message';
import { MESSAGES_API } from '@/protocol/sending';
import { useReply } from '@/store/endpoints';
import { useHeldRow } from '@/store/hooks';
import { useBlobUrl } from '@/store/useFileUrl';

/** The agency's name, colour and logo, as an address for an `<img>`. It needs no sign-in. */
export function useBrand(): Brand | undefined {
  const brand = useReply(MESSAGES_API.brand, undefined, { asOf: useHeldRow('agency', AGENCY_ID) }).data;
  const path = brand?.logo;
  const logo = useBlobUrl(
    useCallback((gateway) => (path ? gateway.download(MESSAGES_API.logo.path, {}) : undefined), [path]),
  );
  return brand && { ...brand, logo: logo ?? '' };
}
