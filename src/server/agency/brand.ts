import { AGENCY_ID } from '@/domain/agency';
import type { Brand } from '@/domain/messages/message';
import { MESSAGES_API } from '@/protocol/sending';
import { quiet } from '@/server/middlewares';
import type { Route } from '@/server/module';
import type { App, RequestEvent } from '@/server/pocketbase';
import { refuse } from '@/server/refusals';
import { route } from '@/server/route';
import { selectJson, selectText } from '@/server/sql';

const BRAND = `SELECT json_object('name', name, 'colour', colour,
  'logo', iif(logo = '', '', '/api/files/agency/' || id || '/' || logo)) FROM agency`;

export const brandOf = (app: App): Brand => selectJson<Brand>(app, BRAND) as Brand;

function sendLogo({ app, request, response }: RequestEvent): void {
  const name = selectText(app, 'SELECT logo FROM agency') || refuse(400, 'The agency has no logo.');
  const files = app.newFilesystem();
  try {
    files.serve(
      response,
      request,
      `${app.findCachedCollectionByNameOrId('agency').id}/${AGENCY_ID}/${name}`,
      name,
    );
  } finally {
    files.close();
  }
}

export const brandRoutes: Route[] = [
  route(MESSAGES_API.brand, ({ app }) => brandOf(app), quiet),
  { endpoint: MESSAGES_API.logo, handle: sendLogo, middlewares: quiet },
];
