import { EDITORS } from '@/domain/account';
import type { ImportCalls, Send } from '@/domain/imports/requests';
import { BODY_BYTES, call, type Client, type Endpoint, post } from './endpoint';

/** @internal */
export const IMPORTS_API: {
  [Name in keyof ImportCalls]: Endpoint<ImportCalls[Name][0], ImportCalls[Name][1]>;
} = {
  setting: post('imports/setting', EDITORS),
  people: post('imports/people', EDITORS),
  rows: post('imports/rows', EDITORS, BODY_BYTES.bulk),
  photo: post('imports/photo', EDITORS, BODY_BYTES.bulk),
  finish: post('imports/finish', EDITORS),
  undo: post('imports/undo', EDITORS),
};

export const sendThrough =
  (client: Client): Send =>
  (name, request) =>
    call(client, IMPORTS_API[name], request);
