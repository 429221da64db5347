import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import type { Application } from '@/domain/applications';
import { cardNameOf } from '@/domain/cardName';
import type { Id } from '@/domain/ids';
import { ageOf } from '@/domain/profile';
import { capitalise, listOf } from '@/domain/text';
import { APPLICATIONS_API } from '@/protocol/applications';
import { actionOf, requestIn } from '@/protocol/endpoint';
import { PROFILES_API } from '@/protocol/profiles';
import { useWrite } from '@/records/useWrite';
import { useReply } from '@/store/endpoints';
import { useAppSelector, useMay, useToday } from '@/store/hooks';
import { fieldWords } from '@/ui/events/fieldWords';
import { Facts } from '@/ui/layout/Facts';
import { Panel } from '@/ui/layout/Panel';
import { PersonChip } from '@/ui/people/PersonChip';
import { Confirm } from '@/ui/request/Confirm';
import { Hint, Inline, Item, Items, Stack } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import { Notice } from '@/ui/states/Notice';
import { RelativeTime } from '@/ui/time/Times';

export function Applicant({ id, created, answers }: Required<Omit<Application, 'snoozedUntil'>>): ReactNode {
  const { name, email, phone, birthDate } = answers;
  const mayDecide = useMay(EDITORS);
  const [write, writing] = useWrite();
  const [rejecting, setRejecting] = useState(false);
  // Asked again whenever the pool grows: the same person may have applied twice.
  const poolSize = useAppSelector((state) => state.log.counters.totals.profiles);
  const lookalikes = useReply(PROFILES_API.lookalikes, { name, email, phone, birthDate }, { asOf: poolSize });
  const isUnsent = useAppSelector(({ outbox }) =>
    outbox.entries.some(({ write: sent }) => requestIn(sent, APPLICATIONS_API.accept)?.application === id),
  );
  const busy = writing.isLoading || isUnsent;

  const accept = (profile?: Id): void =>
    void write(actionOf(APPLICATIONS_API.accept, { application: id, profile }), `Accept ${name}`);

  function reject(): void {
    setRejecting(false);
    void write({ kind: 'delete', collection: 'applications', record: id }, 'Reject an application');
  }

  const facts = [
    { label: 'Name on the card', value: cardNameOf(answers) },
    { label: 'Age', value: ageOf(answers, useToday())?.years },
    { label: 'Gender', value: capitalise(answers.gender) },
    { label: 'Seeking', value: capitalise(listOf(answers.seeking, 'or')) },
    { label: 'Email', value: email },
    { label: 'Phone', value: phone },
    { label: 'City', value: answers.city },
    { label: 'Occupation', value: answers.occupation },
    { label: 'About them', value: answers.bio },
    {
      label: 'Consents to',
      value: capitalise(
        listOf(
          answers.consent.map(({ purpose }) => purpose),
          'and',
        ),
      ),
    },
  ];
  const known = lookalikes.data?.items ?? [];
  return (
    <Panel title={name} aside={<RelativeTime at={created} />}>
      <Stack>
        <Facts facts={facts.filter(({ value }) => value)} />
        {known.length > 0 && (
          <>
            <Notice tone="warning">
              Already in the pool? Adding to a profile fills its gaps, records this consent and keeps what
              differs in a note. Anyone can type another’s address, so check with them first.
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
          All that <bdi>{name}</bdi> entered is deleted for good. They are not told.
        </Confirm>
      )}
    </Panel>
  );
}
