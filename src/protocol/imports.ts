import { EDITORS } from '@/domain/account';
import type { ImportCalls, Send } from '@/domain/imports/requests';
import { BODY_BYTES, call, type Client, type Endpoint, post } from './endpoint';
import { PRIVACY_API } from './privacy';

type Endpoints = { [Name in keyof ImportCalls]: Endpoint<ImportCalls[Name][0], ImportCalls[Name][1]> };

/** @internal */
export const IMPORTS_API: Omit<Endpoints, 'erased'> = {
  setting: post('imports/setting', EDITORS),
  people: post('imports/people', EDITORS),
  rows: post('imports/rows', EDITORS, BODY_BYTES.bulk),
  photo: post('imports/photo', EDITORS, BODY_BYTES.bulk),
  finish: post('imports/finish', EDITORS),
  undo: post('imports/undo', EDITORS),
};

const ENDPOINTS: Endpoints = { ...IMPORTS_API, erased: PRIVACY_API.erasedPeople };

export const importEndpoint = <Name extends keyof Endpoints>(name: Name): Endpoints[Name] => ENDPOINTS[name];

export const sendThrough =
  (client: Client): Send =>
  (name, request) =>
    call(client, importEndpoint(name), request);
