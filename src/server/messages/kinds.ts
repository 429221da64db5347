import type { MessageKind } from './kind';
import { mailing } from './kinds/mailing';
import { privateLink } from './kinds/privateLink';

/** In the order of the owner's page. */
export const KINDS: readonly MessageKind<never>[] = [privateLink, mailing];

export const kindNamed = (name: unknown): MessageKind | undefined =>
  KINDS.find((kind) => kind.name === name) as MessageKind | undefined;
