// A message as HTML. The mail and the owner's preview are the same markup.
import type { Brand } from './message';

export const USUAL_COLOUR = '#9a5b13';

const escape = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const FONT = "font:16px/1.6 Georgia,'Times New Roman',serif;color:#26221d";

/** Shows where it leads, without the secret, which would fill three lines of a phone. */
const anchor = (link: string): string =>
  `<a href="${escape(link)}" style="color:inherit;font-weight:bold">${escape(link.replace(/^https?:\/\/|#.*/g, ''))}</a>`;

/** Only our own `links` become links: an address that someone typed into a name stays text. */
function paragraph(text: string, links: readonly string[]): string {
  const linked = links.reduce((html, link) => html.split(escape(link)).join(anchor(link)), escape(text));
  return `<p dir="auto" style="margin:0 0 16px;overflow-wrap:anywhere">${linked.replace(/\r?\n/g, '<br>')}</p>`;
}

/** `brand.logo` is where the reader's program finds the picture. */
export function letterHtml(text: string, { name, colour, logo }: Brand, links: readonly string[]): string {
  const picture =
    logo && `<img src="${escape(logo)}" alt="" height="48" style="display:block;margin:0 0 12px">`;
  return `<div style="padding:24px 12px;background:#f5f3ef">
<div style="max-width:520px;margin:auto;padding:28px 28px 12px;background:#fff;border-top:4px solid ${escape(colour || USUAL_COLOUR)};${FONT}">
<div style="margin:0 0 24px;font-size:20px">${picture}${escape(name)}</div>
${text
  .split(/(?:\r?\n){2,}/)
  .map((one) => paragraph(one, links))
  .join('\n')}
</div></div>`;
}
