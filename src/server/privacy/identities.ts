import type { Id } from '@/domain/ids';
import type { Identity } from '@/domain/privacy/mentions';
import type { Values } from '@/domain/values';
import type { App } from '@/server/pocketbase';
import { selectColumn, selectJson } from '@/server/sql';

/** The text of each note about the person that was since edited or deleted. */
export const formerNotes = (app: App, person: Id): Values[] =>
  selectJson(
    app,
    `SELECT json_group_array(json_object('until', at, 'text', "before" ->> 'text'))
     FROM _event_people CROSS JOIN events USING (seq)
     WHERE person = {:person} AND +type GLOB 'note.*' AND "before" ->> 'text' != ''`,
    { person },
  ) ?? [];

export const twinsOf = (app: App, profile: Id): Id[] =>
  selectColumn(app, 'SELECT twin FROM merges WHERE profile = {:profile}', { profile });

/** One side of each event about the person's own profile, or a twin's, with the event's time. */
export const profileVersions = (app: App, person: Id, side: 'data' | 'before'): (Identity & Values)[] =>
  selectJson(
    app,
    `SELECT json_group_array(json_set("${side}", '$.until', at)) FROM _event_people CROSS JOIN events USING (seq)
     WHERE person = {:person} AND +type GLOB 'profile.*' AND "${side}" IS NOT NULL`,
    { person },
  ) ?? [];
