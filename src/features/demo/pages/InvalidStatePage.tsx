import { Button } from 'antd';
import type { ReactNode } from 'react';
import { yearOf } from '@/domain/time';
import { Example, Guide } from '@/features/demo/guide/Guide';
import { useProfileForm } from '@/features/demo/guide/useProfileForm';
import { ProfileFields } from '@/features/demo/people/ProfileFields';
import { IDA } from '@/features/demo/samples/people';
import { formatCount } from '@/ui/numbers';
import { Inline } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';
import { useClockDate } from '@/ui/time/useClockDate';

export default function InvalidStatePage(): ReactNode {
  const mistakes = {
    email: 'ida.novak@example',
    birthDate: `${yearOf(useClockDate()) - 16}-02-18`,
    heightCm: 17,
    phone: '030 5550 1234 in the evenings, otherwise at the studio',
  };
  const form = useProfileForm({ ...IDA, ...mistakes }, { eager: true });
  const count = Object.keys(form.problems).length;
  return (
    <Guide>
      <Example title="A profile with mistakes" uses="Field, Notice">
        {count > 0 ? (
          <Notice tone="danger">
            <strong>{formatCount(count, 'field')} to mend.</strong> What was typed is kept as it is.
          </Notice>
        ) : (
          <Notice tone="good">
            <strong>All in order.</strong> The server would accept this profile.
          </Notice>
        )}
        <ProfileFields form={form} names={['name', 'email', 'phone', 'birthDate', 'heightCm', 'city']} />
        <Inline>
          <Button onClick={form.reset}>Bring the mistakes back</Button>
        </Inline>
      </Example>
    </Guide>
  );
}
