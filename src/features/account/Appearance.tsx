import { Segmented } from 'antd';
import type { ReactNode } from 'react';
import { type AppState, appStateChanged } from '@/store/appState';
import { useAppDispatch, useAppSelector, useToday } from '@/store/hooks';
import { ChoiceField, FieldRow } from '@/ui/request/Fields';
import { Inline, Section } from '@/ui/request/Layouts';
import { themeNamed, THEMES } from '@/ui/theme/themes';
import { formatDate } from '@/ui/time/formats';

const DATE_FORMATS = ['MM/DD/YYYY', 'DD/MM/YYYY', 'DD.MM.YYYY', 'YYYY-MM-DD'];

export function Appearance(): ReactNode {
  const dispatch = useAppDispatch();
  const { theme, darkTheme, dateFormat } = useAppSelector((state) => state.appState);
  const change = (preferences: Partial<AppState>): void => void dispatch(appStateChanged(preferences));
  return (
    <Section title="Appearance" about="These apply at once, on this device only.">
      <FieldRow>
        <ChoiceField
          name="dateFormat"
          label="Date format"
          hint={`Today is ${formatDate(useToday(), dateFormat)}.`}
          options={DATE_FORMATS.map((value) => ({ value, label: value }))}
          value={dateFormat}
          onChange={(chosen) => change({ dateFormat: chosen })}
        />
        <ChoiceField
          name="theme"
          label="Colours"
          options={THEMES.map(({ name, label }) => ({ value: name, label }))}
          value={themeNamed(theme).name}
          onChange={(chosen) => change({ theme: chosen })}
        />
      </FieldRow>
      <Inline>
        <Segmented
          aria-label="Mode"
          options={['Dark', 'Light']}
          value={darkTheme ? 'Dark' : 'Light'}
          onChange={(mode) => change({ darkTheme: mode === 'Dark' })}
        />
      </Inline>
    </Section>
  );
}
