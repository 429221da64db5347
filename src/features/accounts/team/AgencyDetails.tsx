import { getCountries } from 'libphonenumber-js';
import type { ReactNode } from 'react';
import { type Agency, DATE_FORMATS } from '@/domain/agency';
import type { Values } from '@/domain/values';
import { conflictsOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useDraft } from '@/store/useDraft';
import { CURRENCY_CHOICES } from '@/ui/money/currencyChoices';
import { ChoiceField, FieldRow, TextField } from '@/ui/request/Fields';
import { Section } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';

const countryNames = new Intl.DisplayNames('en', { type: 'region' });

const UNIT_CHOICES = [
  { value: 'metric', label: 'Kilometres and centimetres' },
  { value: 'imperial', label: 'Miles and feet' },
];

const REGIONS = [
  { value: '', label: 'None' },
  ...getCountries()
    .map((value) => ({ value, label: countryNames.of(value) ?? value }))
    .sort((a, b) => a.label.localeCompare(b.label)),
];

const TIME_ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map((value) => ({
  value,
  label: value.replaceAll('_', ' '),
}));

/** The changed fields, and what each held when its editing began. */
interface Edit {
  values: Partial<Agency>;
  expected: Values;
}

export function AgencyDetails({ agency }: { agency: Agency }): ReactNode {
  const [edit = { values: {}, expected: {} }, setEdit] = useDraft<Edit>('agency');
  const [write, request] = useWrite();
  const shown = { ...agency, ...edit.values };
  const set = (field: keyof Agency) => (value: string) =>
    setEdit({
      values: { ...edit.values, [field]: value },
      expected: { [field]: agency[field], ...edit.expected },
    });

  async function save(): Promise<void> {
    // Having been told of a conflict, saving again means "mine".
    const expected = { ...edit.expected, ...(request.error && conflictsOf(request.error)) };
    const intent = {
      kind: 'update',
      collection: 'agency',
      record: agency.id,
      values: edit.values,
      expected,
    } as const;
    if (await write(intent, 'Edit the agency')) setEdit(undefined);
  }

  return (
    <Section title="Agency" about="The same for everyone, on every screen.">
      <RequestForm
        secondary
        request={request}
        action="Save"
        done={request.data === 'queued' ? 'Saved on this device, to be sent later.' : 'Saved.'}
        onSubmit={save}
      >
        <TextField
          name="name"
          label="Agency name"
          maxLength={100}
          value={shown.name}
          onChange={({ target }) => set('name')(target.value)}
        />
        <FieldRow>
          <ChoiceField
            name="timeZone"
            label="Time zone"
            hint="It decides when a day begins."
            options={TIME_ZONES}
            value={shown.timeZone}
            onChange={set('timeZone')}
          />
          <ChoiceField
            name="phoneRegion"
            label="Phone region"
            hint="For numbers without a country code."
            options={REGIONS}
            value={shown.phoneRegion}
            onChange={set('phoneRegion')}
          />
          <ChoiceField
            name="dateFormat"
            label="Date format"
            hint="A colleague can choose another for their own device."
            options={DATE_FORMATS.map((value) => ({ value, label: value }))}
            value={shown.dateFormat || DATE_FORMATS[0]}
            onChange={set('dateFormat')}
          />
          <ChoiceField
            name="units"
            label="Lengths"
            hint="For heights and distances."
            options={UNIT_CHOICES}
            value={shown.units || 'metric'}
            onChange={set('units')}
          />
          <ChoiceField
            name="currency"
            label="Currency"
            hint="It is fixed once a price has been charged or paid."
            options={CURRENCY_CHOICES}
            value={shown.currency ?? ''}
            onChange={set('currency')}
          />
        </FieldRow>
      </RequestForm>
    </Section>
  );
}
