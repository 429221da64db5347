import { keyOfStored, LONGEST, MOST_ADDED_SCENES, type Scene, STARTING_KEYS } from '@/domain/cockpit/scene';
import { COMPOSITION_RULES } from '@/domain/cockpit/sceneRules';
import { allScenes } from '@/domain/cockpit/startingScenes';
import { missing, oneOf, orUnknown, text } from '@/domain/validation/rules';
import type { App } from '@/server/pocketbase';
import { refuse, refuseAny, refuseFields } from '@/server/refusals';
import { selectRows } from '@/server/rows';
import { updateRow } from '@/server/writes/save';
import type { Writer, WriteRules } from '@/server/writes/writeRules';

export const scenesOf = (app: App): Scene[] =>
  allScenes(selectRows(app, 'scenes', 'true ORDER BY created, rowid'));

/** A slot that had no other scene goes with it. */
function takeOffDisplays(writer: Writer, key: string): void {
  const without = (keys: readonly string[]): string[] => keys.filter((other) => other !== key);
  for (const { id, scenes, slots } of selectRows(
    writer.app,
    'displays',
    'instr(json_array(scenes, slots), {:key})',
    { key },
  ))
    updateRow(writer, 'displays', id, {
      scenes: without(scenes ?? []),
      slots: (slots ?? [])
        .map((slot) => ({ ...slot, scenes: without(slot.scenes) }))
        .filter((slot) => slot.scenes.length > 0),
    });
}

export const sceneRules: WriteRules<'scenes'> = {
  collection: 'scenes',
  fields: {
    ...COMPOSITION_RULES,
    name: text(LONGEST.name),
    replaces: orUnknown<string>(oneOf(STARTING_KEYS), ''),
  },
  fixed: ['replaces'],
  review({ app, row, stored }) {
    refuseAny(missing(row, 'name'));
    if (row.tiles.length === 0) refuseFields({ tiles: 'A scene needs at least one tile.' });
    const others = selectRows(app, 'scenes', 'id != {:id}', { id: row.id });
    const isNamesake = ({ key, name }: Scene): boolean =>
      key !== keyOfStored(row) && name.toLowerCase() === row.name.toLowerCase();
    if (row.name !== stored?.name && allScenes(others).some(isNamesake))
      refuseFields({ name: 'Another scene has this name.' });
    const alike = others.filter(({ replaces }) => replaces === row.replaces);
    if (row.replaces && alike.length > 0)
      refuse(400, 'This starting scene has been changed already. Open it again.');
    if (!stored && alike.length >= MOST_ADDED_SCENES)
      refuse(400, `At most ${MOST_ADDED_SCENES} scenes can be added.`);
    return undefined;
  },
  // Without the owner's version, a starting scene is as it was shipped, and stays on its displays.
  afterDelete: (context) => takeOffDisplays(context, context.row.id),
};
