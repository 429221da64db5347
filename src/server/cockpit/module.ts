import { STAFF } from '@/domain/account';
import { type CockpitFigures, forDisplay } from '@/domain/cockpit/figures';
import { COCKPIT_API } from '@/protocol/cockpit';
import { hasRole } from '@/server/caller';
import { FIRST_LOOK } from '@/server/displays/displayRules';
import { currentRoom } from '@/server/evenings/room';
import { totalSql } from '@/server/log/eventSql';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import type { App } from '@/server/pocketbase';
import { type Call, route } from '@/server/route';
import { findRow, selectRows } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { deskFigures } from './deskFigures';

const readFigures = (app: App): CockpitFigures => ({
  ...deskFigures(app),
  outcomes: {
    meetings: selectNumber(app, totalSql('meetings')),
    relationships: selectNumber(app, totalSql('relationships')),
  },
  alerts: selectRows(app, 'alerts', 'true ORDER BY created').map((alert) => ({
    ...alert,
    note: findRow(app, 'alertRules', alert.rule)?.note,
  })),
});

function figures({ app, caller }: Call): CockpitFigures {
  const whole = readFigures(app);
  if (hasRole(caller, STAFF)) return whole;
  const { scene, theme, darkTheme } = findRow(app, 'displays', caller.id) ?? FIRST_LOOK;
  return { ...forDisplay(whole, { scene, theme, darkTheme }), room: currentRoom(app, caller.id) };
}

export default { routes: [route(COCKPIT_API.figures, figures, quiet)] } satisfies ServerModule;
