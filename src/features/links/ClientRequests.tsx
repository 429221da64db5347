import { Button } from 'antd';
import { type ReactNode, useCallback } from 'react';
import { EDITORS } from '@/domain/account';
import { answerTo } from '@/domain/customAnswers';
import type { Id } from '@/domain/ids';
import { is } from '@/domain/query';
import type { AskedField, ClientRequest, OwnAnswers } from '@/domain/requests';
import { capitalise } from '@/domain/text';
import { actionOf, requestIn } from '@/protocol/endpoint';
import { LINKS_API } from '@/protocol/links';
import { useWrite } from '@/records/useWrite';
import { useAppSelector, useMay, useRecord, useRows } from '@/store/hooks';
import { useBlobUrl } from '@/store/useFileUrl';
import { fieldWords } from '@/ui/events/fieldWords';
import { Facts } from '@/ui/layout/Facts';
import { Panel } from '@/ui/layout/Panel';
import { useAttention } from '@/ui/live/useAttention';
import { useHeld } from '@/ui/live/useHeld';
import { PersonChip } from '@/ui/people/PersonChip';
import { Inline } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import { DateText, RelativeTime } from '@/ui/time/Times';
import styles from './ClientRequests.module.css';

const SHOWN = 10;

const asText = (answer: string | string[] = ''): string => [answer].flat().join(', ');

function Answers({
  profile,
  answers: { custom = {}, ...fields },
}: {
  profile: Id;
  answers: OwnAnswers;
}): ReactNode {
  const person = useRecord('profiles', profile);
  const fact = (label: string, sent: string, stored: string): { label: string; value: ReactNode } => ({
    label,
    value: (
      <span className={styles.answer}>
        <bdi>{sent}</bdi>
        {stored && stored !== sent && (
          <small>
            Replaces <bdi>{stored}</bdi>
          </small>
        )}
      </span>
    ),
  });
  const facts = [
    ...(Object.keys(fields) as AskedField[]).map((name) =>
      fact(capitalise(fieldWords(name)), asText(fields[name]), asText(person?.[name])),
    ),
    ...Object.entries(custom).map(([name, sent]) => fact(name, sent, answerTo(person?.custom ?? {}, name))),
  ];
  return <Facts facts={facts} />;
}

function Photo({ request }: { request: Id }): ReactNode {
  const url = useBlobUrl(
    useCallback((gateway) => gateway.download(LINKS_API.waitingPhoto.path, { request }), [request]),
  );
  return <div className={styles.photo}>{url && <img src={url} alt="The photo that they sent" />}</div>;
}

function summaryOf({ kind, until, purpose }: ClientRequest): ReactNode {
  if (kind === 'pause')
    return (
      <>
        asks for a pause
        {until && (
          <>
            {' '}
            until <DateText date={until} />
          </>
        )}
      </>
    );
  if (kind === 'withdrawal') return `withdrew consent to ${purpose}. Call off any date that is booked`;
  return kind === 'photo' ? 'sent a photo' : 'sent answers';
}

function RequestLine({ request }: { request: ClientRequest }): ReactNode {
  const { id, profile, kind, note, answers, created } = request;
  const [write, writing] = useWrite();
  const isUnsent = useAppSelector(({ outbox }) =>
    outbox.entries.some(({ write: sent }) => requestIn(sent, LINKS_API.approve)?.request === id),
  );
  // Until it is fetched, there is nothing to read before deciding.
  const disabled = writing.isLoading || isUnsent || note === undefined;
  const approve = (): void => void write(actionOf(LINKS_API.approve, { request: id }), 'Approve a request');
  const remove = (): void =>
    void write({ kind: 'delete', collection: 'requests', record: id }, 'Close a request');
  return (
    <>
      <div className={styles.head}>
        <PersonChip id={profile} />
        <span className={styles.summary}>
          {summaryOf(request)} · <RelativeTime at={created} />
        </span>
        {useMay(EDITORS) && (
          <Inline>
            {kind !== 'withdrawal' && (
              <Button disabled={disabled} onClick={approve}>
                Approve
              </Button>
            )}
            <Button type={kind === 'withdrawal' ? 'default' : 'text'} disabled={disabled} onClick={remove}>
              {kind === 'withdrawal' ? 'Noted' : 'Decline'}
            </Button>
          </Inline>
        )}
      </div>
      {note && <q dir="auto">{note}</q>}
      {answers && <Answers profile={profile} answers={answers} />}
      {kind === 'photo' && <Photo request={id} />}
      <Outcome request={writing} />
    </>
  );
}

/** With a `matchmaker`, those of their customers and of people who have none. Nothing while none waits. */
export function ClientRequests({ matchmaker }: { matchmaker: Id | undefined }): ReactNode {
  const where = matchmaker
    ? [{ anyOf: [matchmaker, ''].map((id) => is('profile.customers_via_profile.matchmaker', id)) }]
    : [];
  const { rows, total = 0 } = useRows({
    collection: 'requests',
    where,
    sort: ['created'],
    perPage: SHOWN,
    counted: true,
  });
  const [attended, handlers] = useAttention();
  // One that has been decided keeps its place, so that the next does not slide under the finger.
  const places = useHeld(rows, attended);
  if (!places?.length) return null;
  return (
    <Panel title="From clients" aside={total > SHOWN ? `The oldest ${SHOWN} of ${total}` : total} flush>
      <ol className={styles.requests} {...handlers}>
        {places.map((place) => {
          const live = rows?.find(({ id }) => id === place.id);
          return (
            <li key={place.id} inert={!live}>
              <RequestLine request={live ?? place} />
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
