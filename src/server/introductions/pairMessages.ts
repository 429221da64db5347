import type { Addressee } from '@/domain/introductions/pitch';
import type { Message } from '@/domain/messages/message';
import type { KindDescription } from '@/domain/messages/template';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { among } from '@/server/sql';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

/** The messages that have been sent or may yet be, oldest first. */
export function messagesTo(app: App, { profile, about }: Addressee, ...kinds: KindDescription[]): Message[] {
  const wanted = `profile = {:profile} AND +about = {:about} AND +kind ${among(kinds.map(({ name }) => name))}`;
  return selectRows(app, 'messages', `${wanted} AND +status != 'cancelled' ORDER BY rowid`, {
    profile,
    about,
  });
}

export function cancelUnsent(writer: Writer, messages: readonly Message[], cause: string): void {
  for (const { id, status } of messages)
    if (status !== 'sent') updateRow(writer, 'messages', id, { status: 'cancelled', cause });
}
