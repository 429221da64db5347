// Finds the words of a message. A preview, the queue and the moment of sending all ask here.
import { cardNameOf } from '@/domain/cardName';
import type { Id } from '@/domain/ids';
import type { MessagePreview, Occasion } from '@/domain/messages/message';
import { merge, type MergeValues, oneLine, type Template } from '@/domain/messages/template';
import { UNKNOWN_PERSON } from '@/domain/validation/swipeRules';
import { brandOf } from '@/server/agency/brand';
import { nowAt } from '@/server/clock';
import type { App } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { findRow, selectRows } from '@/server/rows';
import type { MessageKind, Situation } from './kind';
import { matchmakerOf, noMailTo, recipientOf } from './recipient';

/** Every merge field of a kind, with its sample. */
export const fieldsOf = ({ fields }: Pick<MessageKind, 'fields'>): MergeValues => ({
  firstName: 'Sam',
  agency: 'Sample Agency',
  matchmaker: 'Sample Matchmaker',
  ...fields,
});

export const situationOf = (app: App, { profile, about, details }: Occasion): Situation => ({
  app,
  now: nowAt(app),
  profile: findRow(app, 'profiles', profile) ?? refuseFields({ profile: UNKNOWN_PERSON }),
  about: about ? (findRow(app, 'profiles', about) ?? refuseFields({ about: UNKNOWN_PERSON })) : undefined,
  details: details ?? {},
});

export const templateOf = (app: App, { name, template }: MessageKind): Template =>
  selectRows(app, 'templates', 'kind = {:name}', { name })[0] ?? template;

/** `words` take the place of the template. */
export function compose(
  kind: MessageKind,
  occasion: Occasion & { author: Id },
  situation: Situation,
  words: Template = templateOf(situation.app, kind),
): MessagePreview {
  const { app, profile } = situation;
  const { name, ...recipient } = recipientOf(app, kind, occasion, profile);
  const agency = oneLine(brandOf(app).name);
  const values = {
    firstName: oneLine(cardNameOf(occasion.user ? { name } : profile)),
    agency,
    matchmaker: oneLine(matchmakerOf(app, occasion, occasion.author)?.name ?? '') || agency,
    ...kind.values?.(situation),
  };
  const unstored = kind.unstoredValues?.(situation);
  return { ...merge(words, values), unstored, ...recipient, noMail: noMailTo(app, { name, ...recipient }) };
}
