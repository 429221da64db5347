import { useCallback } from 'react';
import type { LinkPhoto } from '@/domain/links';
import { LINKS_API } from '@/protocol/links';
import { useBlobUrl } from '@/store/useFileUrl';

/** An address for an `<img>`, as `useFileUrl` gives one to staff. */
export function useLinkPhotoUrl({ secret, card, photo }: LinkPhoto & { secret: string }): string | undefined {
  return useBlobUrl(
    useCallback(
      (gateway) => gateway.download(LINKS_API.photo.path, { secret, card, photo }),
      [secret, card, photo],
    ),
  );
}
