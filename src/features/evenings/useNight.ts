import { type Attendee, type Evening, EVENING_LIMITS } from '@/domain/evenings/evening';
import { type Failure, isFailure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import { is } from '@/domain/query';
import { EVENINGS_API, type Overview } from '@/protocol/evenings';
import { useReply } from '@/store/endpoints';
import { useAppSelector, useRecord, useRows } from '@/store/hooks';
import { useThrottled } from '@/ui/live/useThrottled';
import { type Door, useDoor } from './useDoor';

/** An evening as the host's tabs share it. */
export interface Night extends Door {
  evening: Evening;
  attendees: Attendee[];
  numbers: Record<Id, number>;
  /** Undefined until the server has answered, and so offline. */
  overview: Overview | undefined;
  failure: Failure | undefined;
  /** Changes whenever the evening may have. */
  revision: string;
}

const CHANGES_OVERVIEW = /^(evening|attendee|seat|display)\./;
const REFRESH_GAP_MS = 700;

export function useNight(id: Id): { night?: Night | null; failure?: Failure } {
  const evening = useRecord('evenings', id);
  const { rows, failure } = useRows({
    collection: 'attendees',
    where: [is('evening', id)],
    sort: ['created'],
    perPage: EVENING_LIMITS.attendees,
  });
  const attendees = rows?.map((row) => (row.number ? row : { ...row, number: row.doorNumber }));
  const door = useDoor(id, attendees ?? []);
  const revision = useThrottled(
    useAppSelector(
      ({ log, connection }) =>
        `${connection.state} ${log.feed.find(({ type }) => CHANGES_OVERVIEW.test(type))?.tag}`,
    ),
    REFRESH_GAP_MS,
  );
  const { data: overview, error } = useReply(EVENINGS_API.overview, { id }, { asOf: revision });
  if (evening === null) return { night: null };
  if (!evening || !attendees) return { failure };
  const numbers = Object.fromEntries(attendees.map(({ profile, number }) => [profile, number]));
  return {
    night: {
      ...door,
      evening,
      attendees,
      numbers,
      overview,
      revision,
      failure: isFailure(error) ? error : undefined,
    },
  };
}
