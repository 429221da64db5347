import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Match } from '@/domain/match';
import { isOneOf } from '@/domain/query';
import { SECOND_MS } from '@/domain/time';
import { INTRODUCTIONS_API } from '@/protocol/introductions';
import { useReply } from '@/store/endpoints';
import { useAppSelector, useMay, useRows } from '@/store/hooks';
import { BookedTime } from '@/ui/desk/BookedTime';
import { Pair } from '@/ui/desk/Pair';
import { Panel } from '@/ui/layout/Panel';
import { useThrottled } from '@/ui/live/useThrottled';
import { Hint, Item, Items, Stack } from '@/ui/request/Layouts';
import { CallOffDialog } from './CallOffDialog';

const SHOWN = 20;
const ASKING_GAP_MS = 5 * SECOND_MS;

/** For all of the team, whoever looks after the two. Nothing, while every booked date can go ahead. */
export function BlockedDates(): ReactNode {
  const asOf = useThrottled(
    useAppSelector(({ log }) => log.cursor?.seq),
    ASKING_GAP_MS,
  );
  const dates = useReply(INTRODUCTIONS_API.blockedDates, undefined, { asOf }).data?.dates ?? [];
  const ids = dates.slice(0, SHOWN).map(({ match }) => match);
  const { rows } = useRows(
    ids.length > 0 ? { collection: 'matches', where: [isOneOf('id', ids)], sort: ['dateAt'] } : null,
  );
  const [callingOff, setCallingOff] = useState<Match>();
  const mayEdit = useMay(EDITORS);
  const booked = rows?.filter(({ dateAt }) => dateAt) ?? [];
  return (
    <>
      {booked.length > 0 && (
        <Panel
          title="Dates to call off"
          aside={dates.length > SHOWN && `The next ${SHOWN} of ${dates.length}`}
        >
          <Stack>
            <Hint>These cannot go ahead, and nobody has been told yet.</Hint>
            <Items>
              {booked.map((match) => (
                <Item
                  key={match.id}
                  title={<Pair a={match.profileA} b={match.profileB} />}
                  note={
                    <>
                      <BookedTime at={match.dateAt} />.{' '}
                      {dates.find((date) => date.match === match.id)?.reason}
                    </>
                  }
                >
                  {mayEdit && <Button onClick={() => setCallingOff(match)}>Call off</Button>}
                </Item>
              ))}
            </Items>
          </Stack>
        </Panel>
      )}
      {callingOff && <CallOffDialog match={callingOff} onDone={() => setCallingOff(undefined)} />}
    </>
  );
}
