import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Id } from '@/domain/ids';
import { QUEUE_LENGTH, SUGGESTIONS_API } from '@/protocol/suggestions';
import { useCall } from '@/store/endpoints';
import { workbenchLink } from '@/ui/navigation/links';
import { formatCount } from '@/ui/numbers';
import { PersonName } from '@/ui/people/PersonName';
import { Notice } from '@/ui/states/Notice';
import { PartsDialog } from './PartsDialog';
import styles from './Suggestions.module.css';
import { totalOf, useParts } from './useParts';

function Unserved({ id, profile }: { id: Id; profile: Id }): ReactNode {
  return (
    <Link href={workbenchLink(id)}>
      <PersonName id={profile} />
    </Link>
  );
}

export function FillQueues({ onClose }: { onClose: () => void }): ReactNode {
  const [fill] = useCall(SUGGESTIONS_API.fillQueues);
  const work = useParts((after) => fill({ after }).unwrap());
  const { replies } = work;
  const [customers, suggestions] = [totalOf(replies, 'customers'), totalOf(replies, 'suggestions')];
  const unserved = replies.flatMap((reply) => reply.unserved);
  const done = customers / (replies[0]?.waiting || 1);
  return (
    <PartsDialog title="Fill the queues" startLabel="Fill" {...{ work, done, onClose }}>
      <p>
        Every customer who is due today or overdue gets their best candidates, up to {QUEUE_LENGTH} open
        suggestions. Nothing is sent.
      </p>
      {replies.length > 0 && (
        <Notice tone={suggestions > 0 ? 'good' : 'info'}>
          {customers === 0
            ? 'Nobody who is due has a short queue.'
            : `Made ${formatCount(suggestions, 'suggestion')} for ${formatCount(customers - unserved.length, 'customer')}.`}
        </Notice>
      )}
      {unserved.length > 0 && (
        <p className={styles.names}>
          Nobody was found for:
          {unserved.map((customer) => (
            <Unserved key={customer.id} {...customer} />
          ))}
        </p>
      )}
    </PartsDialog>
  );
}
