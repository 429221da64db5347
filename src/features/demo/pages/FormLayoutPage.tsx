import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { nameOf } from '@/domain/profile';
import { Form } from '@/features/demo/guide/Form';
import { Example, Guide, useSay } from '@/features/demo/guide/Guide';
import { useProfileForm } from '@/features/demo/guide/useProfileForm';
import { ProfileFields } from '@/features/demo/people/ProfileFields';
import { ELODIE } from '@/features/demo/samples/people';
import { FieldRow, TextField, TickField } from '@/ui/request/Fields';
import { Section } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';

function Interview(): ReactNode {
  const say = useSay();
  const form = useProfileForm(ELODIE);
  const submit = (): void => {
    const profile = form.check();
    if (profile) say(`The profile of ${nameOf(profile)} would be saved.`);
  };
  return (
    <Form action="Save" aside={<Button onClick={form.reset}>Discard changes</Button>} onSubmit={submit}>
      <div>
        <ProfileFields form={form} title="Contact" names={['name', 'email', 'phone']} />
        <ProfileFields
          form={form}
          title="About"
          names={['birthDate', 'gender', 'seeking', 'city', 'occupation', 'interests', 'bio']}
        />
      </div>
    </Form>
  );
}

function PackageSettings(): ReactNode {
  const [summary, setSummary] = useState('');
  return (
    <Section title="Package" about="For settings: what a topic is about, and beside that its controls.">
      <RequestForm<'name' | 'introductions' | 'days' | 'onSale'>
        secondary
        action="Save the package"
        request={{ isLoading: false, isSuccess: summary !== '' }}
        done={summary}
        onSubmit={({ name, introductions, days, onSale }) =>
          setSummary(
            `${name} would give ${introductions} introductions, one every ${days} days, and is ${onSale ? '' : 'not '}on sale.`,
          )
        }
      >
        <TextField name="name" label="Package name" defaultValue="Classic" required />
        <FieldRow>
          <TextField
            name="introductions"
            label="Introductions"
            type="number"
            min={2}
            defaultValue={6}
            required
          />
          <TextField name="days" label="Days between them" type="number" min={2} defaultValue={21} required />
        </FieldRow>
        <TickField name="onSale" label="On sale" ticked />
      </RequestForm>
    </Section>
  );
}

export default function FormLayoutPage(): ReactNode {
  return (
    <Guide>
      <Example title="An interview" uses="FieldGrid, Field">
        <Interview />
      </Example>
      <PackageSettings />
    </Guide>
  );
}
