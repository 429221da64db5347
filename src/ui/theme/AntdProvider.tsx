import { ConfigProvider } from 'antd';
import { type ReactNode, useMemo } from 'react';
import { antdTheme } from './antdTheme';
import { usePalette } from './palette';

const NO_WAVE = { disabled: true };

export function AntdProvider({ children }: { children: ReactNode }): ReactNode {
  const palette = usePalette();
  const theme = useMemo(() => antdTheme(palette), [palette]);
  return (
    <ConfigProvider theme={theme} wave={NO_WAVE}>
      {children}
    </ConfigProvider>
  );
}
