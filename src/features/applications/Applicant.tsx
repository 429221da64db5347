import { Button, Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Application, Applied } from '@/domain/applications';
import type { Id } from '@/domain/ids';
import { listOf } from '@/domain/text';
import { APPLICATIONS_API } from '@/protocol/applications';
import { actionOf, requestIn } from '@/protocol/endpoint';
import { PROFILES_API } from '@/protocol/profiles';
import { useWrite } from '@/records/useWrite';
import { useReply } from '@/store/endpoints';
import { useAppSelector, useMay } from '@/store/hooks';
import { fieldWords } from '@/ui/events/fieldWords';
import { Panel } from '@/ui/layout/Panel';
import { PersonChip } from '@/ui/people/PersonChip';
import { Confirm } from '@/ui/request/Confirm';
import { Hint, Inline, Item, Items, Stack } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import { Notice } from '@/ui/states/Notice';
import { RelativeTime } from '@/ui/time/Times';
import { ApplicantFacts, ApplicantPhotos } from './ApplicantDetails';

export function Applicant({
  id,
  created,
  answers,
  photos = [],
}: Application & { answers: Applied }): ReactNode {
  const { name, email, phone = '', birthDate } = answers;
  const mayDecide = useMay(EDITORS);
  const [write, writing] = useWrite();
  const [rejecting, setRejecting] = useState(false);
  const [lead, setLead] = useState(false);
  const [dropped, setDropped] = useState<string[]>([]);
  const kept = photos.filter((photo) => !dropped.includes(photo));
  // Asked again whenever the pool grows: the same person may have applied twice.
  const poolSize = useAppSelector((state) => state.log.counters.totals.profiles);
  const lookalikes = useReply(PROFILES_API.lookalikes, { name, email, phone, birthDate }, { asOf: poolSize });
  const isUnsent = useAppSelector(({ outbox }) =>
    outbox.entries.some(({ write: sent }) => requestIn(sent, APPLICATIONS_API.accept)?.application === id),
  );
  const busy = writing.isLoading || isUnsent;

  const accept = (profile?: Id): void =>
    void write(
      actionOf(APPLICATIONS_API.accept, { application: id, profile, photos: kept, lead }),
      `Accept ${name}`,
    );

  function reject(): void {
    setRejecting(false);
    void write({ kind: 'delete', collection: 'applications', record: id }, 'Reject an application');
  }

  const known = lookalikes.data?.items ?? [];
  return (
    <Panel title={name} aside={<RelativeTime at={created} />}>
      <Stack>
        {photos.length > 0 && (
          <ApplicantPhotos
            application={id}
            photos={photos}
            dropped={dropped}
            onDrop={mayDecide ? setDropped : undefined}
          />
        )}
        <ApplicantFacts answers={answers} />
        {known.length > 0 && (
          <>
            <Notice tone="warning">
              Already in the pool? Adding to a profile fills its gaps, adds the ticked photos, records this
              consent and keeps what differs in a note. Anyone can type another’s address, so check with them
              first.
            </Notice>
            <Items>
              {known.map(({ profile, shares }) => (
                <Item
                  key={profile.id}
                  title={<PersonChip id={profile.id} />}
                  note={`Same ${listOf(shares.map(fieldWords), 'and')}`}
                >
                  {mayDecide && (
                    <Button disabled={busy} onClick={() => accept(profile.id)}>
                      Add to this profile
                    </Button>
                  )}
                </Item>
              ))}
            </Items>
          </>
        )}
        {lookalikes.isError && <Hint>The pool could not be checked for this person.</Hint>}
        {mayDecide && (
          <Checkbox checked={lead} disabled={busy} onChange={({ target }) => setLead(target.checked)}>
            As a lead, with a task to call them
          </Checkbox>
        )}
        <Outcome request={writing} />
        {mayDecide && (
          <Inline>
            <Button
              type={known.length > 0 ? 'default' : 'primary'}
              disabled={busy || lookalikes.isLoading}
              onClick={() => accept()}
            >
              {known.length > 0 ? 'Accept as someone new' : 'Accept'}
            </Button>
            <Button danger disabled={busy} onClick={() => setRejecting(true)}>
              Reject
            </Button>
            {isUnsent && !writing.isLoading && <Hint>Waiting in the outbox.</Hint>}
          </Inline>
        )}
      </Stack>
      {rejecting && (
        <Confirm
          title="Reject this application?"
          action="Reject and delete"
          onConfirm={reject}
          onClose={() => setRejecting(false)}
        >
          All that <bdi>{name}</bdi> sent, photos included, is deleted for good. They are not told.
        </Confirm>
      )}
    </Panel>
  );
}
