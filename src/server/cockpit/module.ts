import { MONEY_READERS, STAFF } from '@/domain/account';
import type { Board } from '@/domain/cockpit/board';
import { PERIOD_NAMES } from '@/domain/cockpit/periods';
import type { Scene } from '@/domain/cockpit/scene';
import { COMPOSITION_RULES } from '@/domain/cockpit/sceneRules';
import { oneOf, text } from '@/domain/validation/rules';
import { COCKPIT_API, type CockpitView, type PreviewRequest } from '@/protocol/cockpit';
import { hasRole } from '@/server/caller';
import { currentRoom } from '@/server/evenings/room';
import { readAll, readFields } from '@/server/http';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import { refuse } from '@/server/refusals';
import { type Call, route } from '@/server/route';
import { selectRows } from '@/server/rows';
import { displayBoard, staffBoard } from './board';
import { sceneRules, scenesOf } from './scenes';

const sceneKey = text(20);

function board({ app, caller, sent }: Call<CockpitView>): Board {
  if (hasRole(caller, STAFF)) {
    const view = readFields({ scene: sceneKey, range: oneOf(PERIOD_NAMES) }, sent);
    return staffBoard(app, scenesOf(app), view, hasRole(caller, MONEY_READERS));
  }
  const [display = refuse(401, 'This screen is not paired.')] = selectRows(app, 'displays', 'id = {:id}', {
    id: caller.id,
  });
  const { scene, theme, darkTheme } = display;
  return {
    ...displayBoard(app, scenesOf(app), display),
    look: { scene, theme, darkTheme },
    room: currentRoom(app, display.id),
  };
}

function preview({ app, sent }: Call<PreviewRequest>): Board {
  const rules = { key: sceneKey, tiles: COMPOSITION_RULES.tiles, audience: oneOf(['display', 'staff']) };
  const { key, tiles, audience } = readAll(rules, sent);
  const draft: Scene = { key, name: '', heading: '', ticker: 'all', tiles };
  // It keeps its place, which decides which of two tiles is shown when both cannot be.
  const scenes = [...new Map([...scenesOf(app), draft].map((scene) => [scene.key, scene])).values()];
  return audience === 'staff'
    ? staffBoard(app, [draft], { scene: key }, true)
    : displayBoard(app, scenes, { previewed: key });
}

export default {
  routes: [route(COCKPIT_API.board, board, quiet), route(COCKPIT_API.preview, preview, quiet)],
  writeRules: [sceneRules],
} satisfies ServerModule;
