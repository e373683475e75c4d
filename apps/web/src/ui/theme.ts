import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const FONTS = "'Inter Variable', system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

export const theme = createTheme({
  fontFamily: FONTS,
  headings: { fontFamily: FONTS, fontWeight: '650' },
  primaryColor: 'brand',
  primaryShade: 6,
  defaultRadius: 'md',
  respectReducedMotion: true,
  cursorType: 'pointer',
  // prettier-ignore
  colors: {
    brand: ['#eef0fe', '#dde1fc', '#c5cbfa', '#a5aef5', '#8490ee', '#6170e2', '#4353d0', '#3745b4', '#2e3a94', '#283276'],
    dark: ['#e6e8ee', '#c2c6d2', '#a3a9b8', '#7b8294', '#3a3f4d', '#2e323e', '#242833', '#1a1d25', '#14161d', '#0e1015'],
  },
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Menu: { defaultProps: { shadow: 'md', withInitialFocusPlaceholder: false } },
  },
});

/** Mantine's own muted and error colours fall short of WCAG AA contrast. */
export const readableColors: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-text': '#1b1e28',
    '--mantine-color-dimmed': '#596072',
    '--mantine-color-placeholder': '#6b7284',
    '--mantine-color-error': '#b42318',
  },
  dark: {
    '--mantine-color-dimmed': '#a3a9b8',
    '--mantine-color-placeholder': '#959cad',
    '--mantine-color-error': '#ff9d94',
    '--mantine-color-anchor': '#a5aef5',
  },
});
