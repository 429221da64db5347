import type { ReactNode } from 'react';

const PATHS = {
  inbox: 'M3 13l3-8h12l3 8v6H3zM3 13h5.5l1.5 3h4l1.5-3H21',
  warning: 'M12 3.5L2.5 20h19zM12 10v4.5M12 17.2v.1',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
};

/** The few icons on a wall, which would otherwise load antd's icon runtime for them. */
export function Glyph({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      width="1.15em"
      height="1.15em"
      style={{ flex: 'none', verticalAlign: '-0.2em' }}
      aria-hidden
    >
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
