import * as v from 'valibot';
import { OWNERS } from '@/domain/account';
import { type DisplayLook, LONGEST_DISPLAY_NAME, SCENE_CHOICES } from '@/domain/display';
import { oneOf, orUnknown, type Rule, text, trueOrFalse } from '@/domain/validation/rules';
import { callerOf, hasRole } from '@/server/caller';
import type { ServerModule } from '@/server/module';
import type { RecordEvent, StoredRecord } from '@/server/pocketbase';
import type { WriteRules } from '@/server/writes/writeRules';

export const FIRST_LOOK: DisplayLook = { scene: 'rotate', theme: 'arya-orange', darkTheme: true };

export const displayName: Rule<string> = v.pipe(text(LONGEST_DISPLAY_NAME), v.nonEmpty('Give it a name.'));

/** It reaches the display, so it is a folder's name and not free text. */
const themeName = v.pipe(v.string(), v.regex(/^[a-z]{1,20}-[a-z]{1,20}$/, 'Must be the name of a theme.'));

const writeRules: WriteRules<'displays'> = {
  collection: 'displays',
  fields: {
    name: displayName,
    scene: orUnknown(oneOf(SCENE_CHOICES), FIRST_LOOK.scene),
    theme: orUnknown(themeName, FIRST_LOOK.theme),
    darkTheme: orUnknown(trueOrFalse, FIRST_LOOK.darkTheme),
  },
};

interface EnrichEvent extends RecordEvent {
  record: StoredRecord & { hide(field: string): void };
  requestInfo: { auth: StoredRecord | null } | null;
}

/** An owner may well name a screen after a person. */
function hideName(event: EnrichEvent): void {
  if (!hasRole(callerOf(event.requestInfo?.auth ?? null), OWNERS)) event.record.hide('name');
  event.next();
}

export const displayRules: ServerModule = {
  writeRules: [writeRules],
  hooks: [{ on: 'onRecordEnrich', collections: ['displays'], handle: hideName }],
};
