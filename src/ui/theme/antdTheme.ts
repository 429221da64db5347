import { type MappingAlgorithm, theme, type ThemeConfig } from 'antd';
import { Z_INDEX } from './layers';
import { type Palette, translucent } from './palette';

export function antdTheme(palette: Palette): ThemeConfig {
  const colours = {
    colorPrimary: palette.accent,
    colorLink: palette.accent,
    colorSuccess: palette.good,
    colorInfo: palette.info,
    colorWarning: palette.warning,
    colorError: palette.danger,
  };
  // antd's dark algorithm dims the seed colours, which would undo the contrast that the theme was checked for.
  const keepColours: MappingAlgorithm = (seed, derived = theme.defaultAlgorithm(seed)) => ({
    ...derived,
    ...colours,
  });
  const tint = translucent(palette.accent, 0.12);
  return {
    algorithm: [palette.dark ? theme.darkAlgorithm : theme.defaultAlgorithm, keepColours],
    token: {
      ...colours,
      colorBgLayout: palette.canvas,
      colorBgContainer: palette.surface,
      colorBgElevated: palette.raised,
      colorPrimaryBg: tint,
      controlItemBgActive: tint,
      controlItemBgActiveHover: translucent(palette.accent, 0.18),
      controlOutline: translucent(palette.accent, 0.2),
      colorText: palette.text,
      colorTextSecondary: palette.neutral,
      colorTextTertiary: palette.neutral,
      colorTextDescription: palette.neutral,
      colorTextPlaceholder: palette.neutral,
      colorBorder: translucent(palette.text, 0.18),
      colorBorderSecondary: translucent(palette.text, 0.09),
      colorSplit: translucent(palette.text, 0.09),
      fontFamily: palette.font,
      motion: palette.motion,
      borderRadius: 8,
      controlHeight: palette.controlHeight,
      controlHeightLG: 44,
      zIndexPopupBase: Z_INDEX.overlay,
    },
    components: {
      Button: {
        primaryColor: palette.onAccent,
        dangerColor: palette.surface,
        fontWeight: 500,
        contentFontSizeLG: 14,
        primaryShadow: 'none',
        defaultShadow: 'none',
        dangerShadow: 'none',
      },
      Checkbox: { colorWhite: palette.onAccent },
      Drawer: { colorBgElevated: palette.surface, zIndexPopup: Z_INDEX.overlay },
      Dropdown: { zIndexPopup: Z_INDEX.menu },
      Menu: { zIndexPopup: Z_INDEX.menu },
      Modal: { zIndexPopupBase: Z_INDEX.modal },
      Slider: { trackBg: palette.accent, handleColor: palette.accent },
      Steps: { colorTextLightSolid: palette.onAccent },
      Tooltip: { zIndexPopup: Z_INDEX.tooltip },
    },
  };
}
