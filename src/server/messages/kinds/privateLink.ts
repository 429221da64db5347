import { linkDaysRule } from '@/server/links/issue';
import { type MessageKind, SAMPLE_LINK } from '@/server/messages/kind';

export const privateLink: MessageKind = {
  name: 'link',
  label: 'Private link',
  when: 'When a matchmaker sends someone their private link.',
  template: {
    subject: 'Your private link',
    text: `Hello {firstName},

Open this link to see whom we have in mind for you, and to tell us how a date went:

{link}

Whoever has the link can answer as you, so please do not pass it on.

{matchmaker}`,
  },
  fields: { link: SAMPLE_LINK },
  details: { linkDays: linkDaysRule },
  onRequest: true,
};
