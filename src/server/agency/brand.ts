import type { Brand } from '@/domain/messages/message';
import type { App } from '@/server/pocketbase';
import { selectJson, selectNumber } from '@/server/sql';

const BRAND = `SELECT json_object('name', name, 'colour', colour,
  'logo', iif(logo = '', '', '/api/files/agency/' || id || '/' || logo)) FROM agency`;

export const brandOf = (app: App): Brand => selectJson<Brand>(app, BRAND) as Brand;

export const isDemo = (app: App): boolean => selectNumber(app, 'SELECT sample FROM agency') === 1;

export const NOT_FROM_THE_DEMO = 'Nothing leaves the demo.';
