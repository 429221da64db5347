import type { Id } from '@/domain/ids';
import { type MessageKind, SAMPLE_LINK } from '@/server/messages/kind';
import { findRow } from '@/server/rows';

export const linkRenewal: MessageKind<{ expired: Id }> = {
  name: 'renewal',
  label: 'New link',
  when: 'When someone opens an expired link and asks for a new one.',
  template: {
    subject: 'Your new private link',
    text: `Hello {firstName},

Here is a new link to your page:

{link}

If you did not ask for it, someone else has an old link of yours. That one shows them nothing.

{matchmaker}`,
  },
  fields: { link: SAMPLE_LINK },
  whyNot: ({ app, details }) =>
    findRow(app, 'links', details.expired) ? undefined : 'The link was revoked.',
};
