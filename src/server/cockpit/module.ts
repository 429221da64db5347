import { STAFF, WATCHERS } from '@/domain/account';
import { type CockpitFigures, forDisplay } from '@/domain/cockpit/figures';
import { WALL_API } from '@/protocol/displays';
import { type Caller, hasRole } from '@/server/caller';
import { deskFigures } from './deskFigures';
import { sendJson } from '@/server/http';
import { totalSql } from '@/server/log/eventSql';
import { quiet } from '@/server/middlewares';
import type { ServerModule } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { findRow, selectRows } from '@/server/rows';
import { selectNumber } from '@/server/sql';
import { FIRST_LOOK } from '@/server/displays/displayRules';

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

function send(event: RequestEvent, caller: Caller): void {
  const whole = readFigures(event.app);
  if (hasRole(caller, STAFF)) return sendJson(event, whole);
  const { scene, theme, darkTheme } = findRow(event.app, 'displays', caller.id) ?? FIRST_LOOK;
  sendJson(event, forDisplay(whole, { scene, theme, darkTheme }));
}

export const board: ServerModule = {
  routes: [{ method: 'GET', path: WALL_API.board, roles: WATCHERS, middlewares: quiet, handle: send }],
};
