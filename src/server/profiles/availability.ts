// A profile's `availability` follows its matches. The log's triggers keep it, so it holds whoever writes.
import { DATING_STAGES } from '@/domain/availability';
import type { App } from '@/server/pocketbase';
import { among, execute } from '@/server/sql';

/** The SQL twin of `availabilityIn`, over all of a profile's matches. "relationship" sorts after "dating". */
const AVAILABILITY = `(
  SELECT coalesce(max(CASE WHEN stage = 'relationship' THEN stage
    WHEN stage ${among(DATING_STAGES)} AND 'not keen' NOT IN (verdictA, verdictB) THEN 'dating' END), '')
  FROM matches WHERE profileA = profiles.id OR profileB = profiles.id)`;

const refresh = (people: string): string =>
  `UPDATE profiles SET availability = ${AVAILABILITY} WHERE id IN (${people}) AND availability != ${AVAILABILITY}`;

export const AFTER_MATCH_CHANGED = refresh('OLD.profileA, OLD.profileB, NEW.profileA, NEW.profileB');

export const AFTER_MATCH_DELETED = `${refresh('OLD.profileA, OLD.profileB')} AND OLD.stage != 'matched'`;

const COUPLES = `matches WHERE stage ${among([...DATING_STAGES, 'relationship'])}`;

/** For matches that are older than the field. A migration could not do it, since its changes would not be logged. */
export const fillAvailability = (app: App): void =>
  void execute(app, refresh(`SELECT profileA FROM ${COUPLES} UNION SELECT profileB FROM ${COUPLES}`));
