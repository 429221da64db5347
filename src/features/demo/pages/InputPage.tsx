import { Checkbox, Radio, Slider, Switch } from 'antd';
import { type ReactNode, useState } from 'react';
import { ADULT_AGE, CONSENT_PURPOSES } from '@/domain/profile';
import { Example, Guide } from '@/features/demo/guide/Guide';
import { useProfileForm } from '@/features/demo/guide/useProfileForm';
import { type FieldName, ProfileFields } from '@/features/demo/people/ProfileFields';
import { ANNA, BEN } from '@/features/demo/samples/people';
import { Field } from '@/ui/form/Field';
import { optionOf } from '@/ui/form/inputs';
import { PanelGrid } from '@/ui/layout/Panel';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { Hint } from '@/ui/request/Layouts';
import { NewPasswordFields } from '@/ui/request/NewPasswordFields';

const NAMES: FieldName[] = [
  'name',
  'birthDate',
  'heightCm',
  'city',
  'gender',
  'seeking',
  'interests',
  'phone',
  'bio',
];

function Choices(): ReactNode {
  const [ages, setAges] = useState([36, 46]);
  const [weight, setWeight] = useState('must');
  return (
    <>
      <Hint>
        Her partner {weight === 'must' ? 'must' : 'should'} be {ages.join(' to ')} years old.
      </Hint>
      <Slider
        range
        min={ADULT_AGE}
        max={90}
        value={ages}
        onChange={setAges}
        ariaLabelForHandle={['Youngest', 'Oldest']}
      />
      <Radio.Group
        aria-label="Weight"
        options={['must', 'wish'].map(optionOf)}
        value={weight}
        onChange={({ target }) => setWeight(String(target.value))}
      />
      <Hint>She consents to</Hint>
      <Checkbox.Group
        aria-label="Consent"
        options={CONSENT_PURPOSES.map(optionOf)}
        defaultValue={['matchmaking']}
      />
      <label>
        <Switch size="small" defaultChecked /> Open to someone in another city
      </label>
    </>
  );
}

export default function InputPage(): ReactNode {
  const form = useProfileForm({ ...ANNA, heightCm: 171, seeking: ['man'] }, { eager: true });
  const [candidate, setCandidate] = useState(BEN.id);
  return (
    <Guide>
      <Example title="Fields, and what each stores" uses="form/inputs">
        <ProfileFields
          form={form}
          names={NAMES}
          hint={(name) => name !== 'bio' && <code>{JSON.stringify(form.typed[name])}</code>}
        />
      </Example>
      <PanelGrid>
        <Example title="Ranges and choices" uses="Slider, Radio, Checkbox">
          <Choices />
        </Example>
        <Example title="People and passwords" uses="PersonPicker">
          <Field label="Candidate" hint="Try “muller”, “berlin” or “jazz”.">
            {(wiring) => <PersonPicker {...wiring} value={candidate} onChange={setCandidate} />}
          </Field>
          <NewPasswordFields optional />
        </Example>
      </PanelGrid>
    </Guide>
  );
}
