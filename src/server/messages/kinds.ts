import { EVENING_KINDS } from '@/server/evenings/kinds';
import {
  cancellationKind,
  dateReminderKind,
  feedbackRequestKind,
  introductionKind,
  invitationKind,
} from '@/server/introductions/dateKinds';
import { bothSaidYesKind, pitchKind, pitchReminderKind } from '@/server/introductions/pitchKinds';
import { paymentReminder } from '@/server/money/paymentReminder';
import type { MessageKind } from './kind';
import { linkRenewal } from './kinds/linkRenewal';
import { mailing } from './kinds/mailing';
import { privateLink } from './kinds/privateLink';

/** In the order of the owner's page. */
export const KINDS: readonly MessageKind<never>[] = [
  pitchKind,
  pitchReminderKind,
  bothSaidYesKind,
  introductionKind,
  invitationKind,
  cancellationKind,
  dateReminderKind,
  feedbackRequestKind,
  paymentReminder,
  privateLink,
  linkRenewal,
  mailing,
  ...EVENING_KINDS,
];

export const kindNamed = (name: unknown): MessageKind | undefined =>
  KINDS.find((kind) => kind.name === name) as MessageKind | undefined;
