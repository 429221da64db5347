import type { MessageKind } from '@/server/messages/kind';

export const mailing: MessageKind = {
  name: 'mailing',
  label: 'Mailing',
  when: 'The starting point when you write to a selection from the pool.',
  template: {
    subject: 'News from us',
    text: `Hello {firstName},

We have some news for you.

{matchmaker}

If you would rather not get news from us: {unsubscribe}`,
  },
  fields: { unsubscribe: 'https://agency.example/unsubscribe#sample' },
  audience: 'marketing',
};
