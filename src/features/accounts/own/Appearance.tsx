import { type ReactNode, useEffect } from 'react';
import { DATE_FORMATS } from '@/domain/agency';
import { type AppState, appStateChanged } from '@/store/appState';
import { useAppDispatch, useAppSelector, useToday } from '@/store/hooks';
import { selectAgencyDateFormat } from '@/store/selectors';
import { ChoiceField, FieldRow } from '@/ui/request/Fields';
import { Section } from '@/ui/request/Layouts';
import { loadSwatches, ThemePicker } from '@/ui/theme/ThemePicker';
import { formatDate } from '@/ui/time/formats';

export function Appearance(): ReactNode {
  const dispatch = useAppDispatch();
  const { theme, darkTheme, dateFormat } = useAppSelector((state) => state.appState);
  const agencyFormat = useAppSelector(selectAgencyDateFormat);
  const change = (preferences: Partial<AppState>): void => void dispatch(appStateChanged(preferences));
  useEffect(loadSwatches, []);
  return (
    <Section title="Appearance" about="These apply at once, on this device only.">
      <FieldRow>
        <ThemePicker look={{ theme, darkTheme }} onChange={change} />
        <ChoiceField
          name="dateFormat"
          label="Date format"
          hint={`Today is ${formatDate(useToday(), dateFormat || agencyFormat)}.`}
          options={[
            { value: '', label: `The agency’s (${agencyFormat})` },
            ...DATE_FORMATS.map((value) => ({ value, label: value })),
          ]}
          value={dateFormat}
          onChange={(chosen) => change({ dateFormat: chosen })}
        />
      </FieldRow>
    </Section>
  );
}
