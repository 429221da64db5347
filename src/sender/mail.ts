import path from 'node:path';
import type { SendMailOptions } from 'nodemailer';
import { letterHtml } from '@/domain/messages/letter';
import type { OutgoingMail } from '@/protocol/sender';
import { invitationFile } from './invitation';

const HEAD = '<!doctype html><html><head><meta name="viewport" content="width=device-width"></head>';

const LOGO_ID = 'logo@matchdeck';

/** The logo travels inside the mail: a picture to fetch would tell us who reads, and needs a public server. */
export function mailOptions(mail: OutgoingMail, logo: Buffer | undefined): SendMailOptions {
  const { id, from, to, replyTo, subject, text, brand, links, unsubscribe, invitation } = mail;
  const letter = letterHtml(text, { ...brand, logo: logo ? `cid:${LOGO_ID}` : '' }, links);
  return {
    from,
    to,
    replyTo,
    subject,
    text,
    html: `${HEAD}<body style="margin:0">${letter}</body></html>`,
    messageId: `<${id}@${from.address.split('@').pop()}>`,
    attachments: logo && [{ cid: LOGO_ID, filename: `logo${path.extname(brand.logo)}`, content: logo }],
    ...(unsubscribe && {
      headers: {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      },
    }),
    // The organiser must stay the same for a calendar to accept a change, and a matchmaker may not.
    ...(invitation && {
      icalEvent: { method: invitation.method, content: invitationFile(invitation, from, to.address) },
    }),
  };
}
