import type { Board, ShownScene } from '@/domain/cockpit/board';
import { type Scene, STARTING_KEYS, STARTING_SETS } from '@/domain/cockpit/scene';
import { showsMoney, tilesForDisplays } from '@/domain/cockpit/sceneRules';
import { type Schedule, scenesIn, scheduleOf } from '@/domain/cockpit/schedule';
import { alertsForDisplay } from '@/domain/cockpit/smallGroups';
import { allScenes } from '@/domain/cockpit/startingScenes';
import { ACTIVITY, inPeriod, isCounted, isFigureTile, keyOf, type Tile } from '@/domain/cockpit/tile';
import type { Display } from '@/domain/display';
import type { FigureName } from '@/domain/figures/catalogue';
import type { CockpitView } from '@/protocol/cockpit';
import { nowAt } from '@/server/clock';
import { startingSetOf } from '@/server/displays/displayRules';
import { nowMs } from '@/server/now';
import type { App } from '@/server/pocketbase';
import { selectRows } from '@/server/rows';
import { readForDisplays } from './forDisplays';
import { DESK_SPLITS, DESK_TOTALS, readDesk, readTile } from './readTiles';
import { latestOf, remembered, type Remembered, sourcesOf, typesOf } from './remembered';

const figuresIn = (tiles: readonly Tile[]): FigureName[] =>
  tiles.filter((tile) => !isCounted(tile)).flatMap((tile) => (isFigureTile(tile) ? [tile.figure] : ACTIVITY));

const watchesOf = (tiles: readonly Tile[]): string[] => typesOf(sourcesOf(figuresIn(tiles)));

/** A match that was only just made is in none of the desk's figures, and a dating app makes many. */
const DESK_WATCHES = typesOf(sourcesOf([...DESK_TOTALS, ...DESK_SPLITS])).filter(
  (type) => type !== 'match.created',
);

const isStarting = (key: string): boolean => STARTING_KEYS.some((starting) => starting === key);

function raisedAlerts(app: App, seesMoney: boolean): Board['alerts'] {
  const rules = selectRows(app, 'alertRules', 'id IN (SELECT rule FROM alerts)');
  return selectRows(app, 'alerts', `${seesMoney ? 'true' : 'NOT aboutMoney'} ORDER BY created`).map(
    (alert) => ({
      ...alert,
      note: rules.find(({ id }) => id === alert.rule)?.note,
    }),
  );
}

export function staffBoard(app: App, all: readonly Scene[], view: CockpitView, seesMoney: boolean): Board {
  const scenes = all
    .map((scene) => ({ ...scene, tiles: scene.tiles.filter((tile) => seesMoney || !showsMoney(tile)) }))
    .filter(({ tiles }) => tiles.length > 0);
  const set: readonly string[] = STARTING_SETS[startingSetOf(app)];
  const usual = scenes.filter(({ key }) => set.includes(key) || !isStarting(key));
  const asked =
    view.scene === 'rotate' ? usual : (scenes.find(({ key }) => key === view.scene) ?? usual[0] ?? []);
  const tiles = [asked]
    .flat()
    .flatMap((scene) => scene.tiles.map((tile) => inPeriod(tile, view.range)))
    .filter((tile) => !isCounted(tile));

  const { today } = nowAt(app);
  const shared = <Value>(key: string, watches: string[], read: () => Value): Remembered<Value> =>
    remembered(app, key, { question: today, latest: latestOf(app, watches) }, read);
  const desk = shared('desk', DESK_WATCHES, () => readDesk(app, today));
  const read = tiles.map((tile) => {
    const watches = [...watchesOf([tile]), ...typesOf(['packages'])];
    return { key: keyOf(tile), ...shared(keyOf(tile), watches, () => readTile(app, tile, today)) };
  });
  return {
    ...desk.value,
    scenes,
    schedule: { usual: usual.map(({ key }) => key), slots: [] },
    readings: Object.fromEntries(read.map(({ key, value }) => [key, value])),
    alerts: raisedAlerts(app, seesMoney),
    now: nowMs(),
    watches: watchesOf(tiles),
    isBehind: [desk, ...read].some(({ isBehind }) => isBehind),
  };
}

/** Without their names, and without the tiles and scenes that are for staff only. */
const scenesForDisplays = (all: readonly Scene[]): ShownScene[] =>
  all
    .map(({ key, heading, ticker, tiles }) => ({ key, heading, ticker, tiles: tilesForDisplays(tiles) }))
    .filter(({ tiles }) => tiles.length > 0);

/** For a paired display, or for one that would show only the scene `previewed`. */
export function displayBoard(app: App, all: readonly Scene[], own: Display | { previewed: string }): Board {
  const showable = scenesForDisplays(all);
  const canBeShown = (key: string): boolean => showable.some((scene) => scene.key === key);
  const scheduleFor = (display: Display): Schedule => scheduleOf(display, canBeShown);
  // When even a display's starting scenes have been made staff only, it shows them as they were shipped.
  const scenes = [...showable, ...scenesForDisplays(allScenes([])).filter(({ key }) => !canBeShown(key))];
  const within = (schedules: readonly Schedule[]): ShownScene[] =>
    scenes.filter(({ key }) => schedules.some((schedule) => scenesIn(schedule).includes(key)));
  const tilesOf = (some: readonly ShownScene[]): Tile[] => some.flatMap(({ tiles }) => tiles);

  const schedule = 'previewed' in own ? { usual: [own.previewed], slots: [] } : scheduleFor(own);
  const onAnyDisplay = tilesOf(within([schedule, ...selectRows(app, 'displays', 'true').map(scheduleFor)]));
  const { today } = nowAt(app);
  const read = (): ReturnType<typeof readForDisplays> => readForDisplays(app, onAnyDisplay, today);
  const latest = latestOf(app, [...DESK_WATCHES, ...watchesOf(onAnyDisplay)]);
  const { value, isBehind } =
    'previewed' in own
      ? { value: read(), isBehind: false }
      : remembered(app, 'displays', { question: [today, ...onAnyDisplay.map(keyOf)].join(), latest }, read);

  const shown = within([schedule]);
  return {
    ...value.desk,
    scenes: shown,
    schedule,
    readings: Object.fromEntries(tilesOf(shown).map((tile) => [keyOf(tile), value.readings[keyOf(tile)]])),
    alerts: alertsForDisplay(raisedAlerts(app, false), value.desk),
    now: nowMs(),
    watches: watchesOf(tilesOf(shown)),
    isBehind,
  };
}
