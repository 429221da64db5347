import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { takesCandidates } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { CANDIDATES, type Shortlisted, SUGGESTIONS_API } from '@/protocol/suggestions';
import type { Selection } from '@/records/definition';
import { countOf } from '@/records/wording';
import { useCall } from '@/store/endpoints';
import { Field } from '@/ui/form/Field';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { workbenchLink } from '@/ui/navigation/links';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonName } from '@/ui/people/PersonName';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { Dialog } from '@/ui/request/Dialog';
import { Inline, Item, Items } from '@/ui/request/Layouts';

interface Customer {
  id: Id;
  profile: Id;
}

function Outcome({
  reply: { shortlisted, leftOut },
  customer,
}: {
  reply: Shortlisted;
  customer: Customer;
}): ReactNode {
  return (
    <>
      <p role="status">
        Shortlisted {countOf(shortlisted.length, 'profiles')} for <PersonName id={customer.profile} />.
        {leftOut.length > 0 && ' These were left out:'}
      </p>
      {leftOut.length > 0 && (
        <Items>
          {leftOut.map(({ candidate, reason }) => (
            <Item key={candidate} title={<PersonChip id={candidate} />} note={reason}>
              {candidate !== customer.profile && (
                <LinkButton href={workbenchLink(customer.id, candidate)}>Compare</LinkButton>
              )}
            </Item>
          ))}
        </Items>
      )}
      <Inline>
        <LinkButton type="primary" href={workbenchLink(customer.id)}>
          Open the workbench
        </LinkButton>
      </Inline>
    </>
  );
}

function ShortlistDialog({ ids, onDone, onCancel }: Selection & { onCancel: () => void }): ReactNode {
  const [customer, setCustomer] = useState<Customer>();
  const [send, { data, error, isLoading }] = useCall(SUGGESTIONS_API.shortlist);
  const tooMany =
    ids.length > CANDIDATES.most ? `Tick at most ${CANDIDATES.most} people for one shortlist.` : undefined;
  return (
    <Dialog title={`Shortlist ${countOf(ids.length, 'profiles')}`} onClose={data ? onDone : onCancel}>
      {data && customer ? (
        <Outcome reply={data} customer={customer} />
      ) : (
        <>
          <Field
            label="Customer"
            hint="Nobody is told. Whoever breaks a must or is not available is left out, with the reason."
            problem={tooMany ?? error?.message}
          >
            {(wiring) => (
              <PersonPicker
                {...wiring}
                placeholder="Search for a customer"
                disabled={isLoading}
                value={customer?.profile ?? ''}
                accepts={(hit) => takesCandidates(hit.customer)}
                onChange={(id) => !id && setCustomer(undefined)}
                onHit={(hit) => setCustomer(hit.customer ?? undefined)}
              />
            )}
          </Field>
          <Inline>
            <Button
              type="primary"
              disabled={!customer || Boolean(tooMany)}
              loading={isLoading}
              onClick={() => customer && void send({ customer: customer.id, candidates: ids })}
            >
              Shortlist
            </Button>
          </Inline>
        </>
      )}
    </Dialog>
  );
}

export function ShortlistButton(selection: Selection): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Shortlist for…</Button>
      {open && <ShortlistDialog {...selection} onCancel={() => setOpen(false)} />}
    </>
  );
}
