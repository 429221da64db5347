import * as v from 'valibot';
import { OWNERS } from '@/domain/account';
import { MOST_ADDED_SCENES, STARTING_KEYS, type StartingSet } from '@/domain/cockpit/scene';
import { MOST_SLOTS } from '@/domain/cockpit/schedule';
import { LONGEST_DISPLAY_NAME, SCENE_CHOICES } from '@/domain/display';
import { NEEDS_A_DAY } from '@/domain/openingHours';
import { HOURS_RULES } from '@/domain/validation/hoursRules';
import { listOfValues, oneOf, orUnknown, type Rule, text, trueOrFalse } from '@/domain/validation/rules';
import { sameValue } from '@/domain/values';
import { callerOf, hasRole } from '@/server/caller';
import type { ServerModule } from '@/server/module';
import type { App, RecordEvent, StoredRecord } from '@/server/pocketbase';
import { refuseFields } from '@/server/refusals';
import { selectColumn, selectText } from '@/server/sql';
import type { WriteRules } from '@/server/writes/writeRules';

/** An agency from before there were two sets has chosen none, and keeps the scenes that it had. */
export const startingSetOf = (app: App): StartingSet =>
  selectText(app, 'SELECT startingSet FROM agency') === 'agency' ? 'agency' : 'app';

export const displayName: Rule<string> = v.pipe(text(LONGEST_DISPLAY_NAME), v.nonEmpty('Give it a name.'));

/** It reaches the display, so it is a folder's name and not free text. */
const themeName = v.pipe(v.string(), v.regex(/^[a-z]{1,20}-[a-z]{1,20}$/, 'Must be the name of a theme.'));

const sceneKeys = listOfValues(text(20), STARTING_KEYS.length + MOST_ADDED_SCENES);

const slot = v.pipe(
  v.object({ ...HOURS_RULES, scenes: sceneKeys }, 'Each needs scenes, days, from and to.'),
  v.check(({ days }) => days.length > 0, NEEDS_A_DAY),
  v.check(({ scenes }) => scenes.length > 0, 'Choose at least one scene.'),
);

function checkScenes(app: App, field: string, keys: readonly string[]): void {
  const known = [...STARTING_KEYS, ...selectColumn<string>(app, `SELECT id FROM scenes WHERE replaces = ''`)];
  if (keys.some((key) => !known.includes(key)))
    refuseFields({ [field]: 'Names a scene that does not exist. It may have been deleted.' });
}

const writeRules: WriteRules<'displays'> = {
  collection: 'displays',
  fields: {
    name: displayName,
    scene: orUnknown<string>(oneOf(SCENE_CHOICES), ''),
    scenes: sceneKeys,
    slots: listOfValues(slot, MOST_SLOTS),
    theme: orUnknown(themeName, 'arya-orange'),
    darkTheme: orUnknown(trueOrFalse, true),
  },
  review({ app, row, stored }) {
    checkScenes(app, 'scenes', row.scenes ?? []);
    checkScenes(
      app,
      'slots',
      (row.slots ?? []).flatMap(({ scenes }) => scenes),
    );
    const scene = row.scene || (startingSetOf(app) === 'agency' ? 'agency' : 'rotate');
    // Whoever sets only `scene` wants to see it, so it takes the place of the chosen scenes.
    const isSetAlone = stored && scene !== stored.scene && sameValue(row.scenes, stored.scenes);
    return { scene, ...(isSetAlone && { scenes: [] }) };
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
