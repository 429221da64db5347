import { Button, Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { summaryOf } from '@/domain/evenings/summary';
import { EVENINGS_API, type Results as Mails } from '@/protocol/evenings';
import { PairName } from '@/records/people/PairName';
import { useCall, useReply } from '@/store/endpoints';
import { useMay } from '@/store/hooks';
import { Pair } from '@/ui/desk/Pair';
import { Figure, FigureRow } from '@/ui/layout/Figure';
import { Panel, PanelGrid } from '@/ui/layout/Panel';
import { eveningLink } from '@/ui/navigation/links';
import { formatCount } from '@/ui/numbers';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonName } from '@/ui/people/PersonName';
import { Copyable } from '@/ui/request/Copyable';
import { Dialog } from '@/ui/request/Dialog';
import { Hint, Inline } from '@/ui/request/Layouts';
import { Loaded } from '@/ui/request/Loaded';
import { Outcome } from '@/ui/request/RequestForm';
import { Awaited } from '@/ui/states/Awaited';
import { Notice } from '@/ui/states/Notice';
import { Empty } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import styles from './Evenings.module.css';
import type { Night } from './useNight';

function Letters({ guests, numbers }: Pick<Mails, 'guests'> & Pick<Night, 'numbers'>): ReactNode {
  return (
    <div className={styles.letters}>
      {[...guests]
        .sort((a, b) => (numbers[a.profile] ?? 0) - (numbers[b.profile] ?? 0))
        .map(({ profile, partners, subject, text, noMail }) => (
          <details key={profile}>
            <summary>
              <b className={styles.number}>{numbers[profile]}</b>
              <PersonName id={profile} />
              <span className={styles.remarks}>
                {noMail && <Tag tone="warning">Not mailed</Tag>}
                <Tag tone={partners.length > 0 ? 'match' : 'neutral'}>
                  {partners.length > 0 ? `${partners.length} mutual` : 'A kind note'}
                </Tag>
              </span>
            </summary>
            {noMail && <Hint>{noMail} Their scorecard shows their matches.</Hint>}
            <Copyable label={subject} text={text} />
          </details>
        ))}
    </div>
  );
}

function ReleaseDialog({
  night,
  open,
  onClose,
}: {
  night: Night;
  open: number;
  onClose: () => void;
}): ReactNode {
  const { id, status } = night.evening;
  const query = useReply(EVENINGS_API.results, { id }, { asOf: night.revision });
  const [release, releasing] = useCall(EVENINGS_API.release);
  const [useCredits, setUseCredits] = useState(false);
  const isDone = status === 'released';
  return (
    <Dialog title={isDone ? 'What each guest is told' : 'Release the results'} onClose={onClose}>
      <Loaded query={query}>
        {({ guests, withheld }) => (
          <>
            {!isDone && open > 0 && (
              <Notice tone="warning">
                {formatCount(open, 'answer')} still missing. None can be entered after the release.
              </Notice>
            )}
            {withheld.map(({ a, b, reason }) => (
              <Notice key={a + b} tone="warning">
                <PairName a={a} joiner="and" b={b} /> are left out. {reason}
              </Notice>
            ))}
            <Hint>Choose a guest to read their mail.</Hint>
            <Letters guests={guests} numbers={night.numbers} />
            {!isDone && (
              <>
                <Checkbox checked={useCredits} onChange={({ target }) => setUseCredits(target.checked)}>
                  Count these matches as customers’ introductions, using credits
                </Checkbox>
                <Outcome request={releasing} />
                <Inline>
                  <Button
                    type="primary"
                    loading={releasing.isLoading}
                    onClick={async () => (await release({ id, useCredits })).data && onClose()}
                  >
                    Release and tell {formatCount(guests.length, 'guest')}
                  </Button>
                </Inline>
              </>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

export function Results({ night }: { night: Night }): ReactNode {
  const { evening, attendees, overview } = night;
  const [isOpen, setOpen] = useState(false);
  const mayHost = useMay(EDITORS);
  if (evening.round === 0)
    return (
      <Panel>
        <Empty title="No results yet">
          They appear here as guests answer. Guests learn nothing until you release them.
        </Empty>
      </Panel>
    );
  if (!overview) return <Awaited what="The results" failure={night.failure} />;
  const { mutual, matched, open, calls } = summaryOf(overview.seats, overview.guests);
  const came = attendees.filter(({ status }) => status === 'arrived' || status === 'left').length;
  const expected =
    came + attendees.filter(({ status }) => status === 'booked' || status === 'no-show').length;
  const isReleased = evening.status === 'released';
  return (
    <>
      <FigureRow>
        <Figure
          label="Came"
          value={came}
          note={`of ${expected} with a place`}
          href={eveningLink(evening.id, 'guests')}
        />
        <Figure
          label="Matches"
          tone="match"
          value={mutual.length}
          note="both said yes"
          testId="evening-matches"
        />
        <Figure label="With a match" tone="good" value={matched} note={`of ${formatCount(came, 'guest')}`} />
        <Figure
          label="Answers missing"
          tone="warning"
          value={open}
          note="on the cards"
          href={eveningLink(evening.id, 'cards')}
        />
      </FigureRow>
      {mayHost && (
        <Inline>
          <Button type={isReleased ? 'default' : 'primary'} onClick={() => setOpen(true)}>
            {isReleased ? 'What each guest is told' : 'Preview and release'}
          </Button>
        </Inline>
      )}
      <PanelGrid>
        <Panel title="Matches" flush>
          {mutual.length === 0 && <Empty title="None so far" />}
          <ul className={styles.guests}>
            {mutual.map(({ id, a, b }) => (
              <li key={id}>
                <Pair a={a} joiner="and" b={b} />
              </li>
            ))}
          </ul>
        </Panel>
        <Panel title="Worth a call" flush>
          {calls.length === 0 && <Empty title="Nobody so far" />}
          <ul className={styles.guests}>
            {calls.map(({ profile, reason }) => (
              <li key={profile}>
                <PersonChip id={profile} />
                <small className={styles.remarks}>{reason}</small>
              </li>
            ))}
          </ul>
        </Panel>
      </PanelGrid>
      {isOpen && <ReleaseDialog night={night} open={open} onClose={() => setOpen(false)} />}
    </>
  );
}
