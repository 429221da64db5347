import { Select } from 'antd';
import type { ReactNode } from 'react';
import { PERIOD_NAMES, type PeriodName, PERIODS } from '@/domain/cockpit/periods';
import { FIGURE_NAMES, type FigureName, FIGURES } from '@/domain/figures/catalogue';
import type { ControlProps } from './Field';

const FIGURE_OPTIONS = FIGURE_NAMES.map((value) => ({
  value,
  label: FIGURES[value].label,
  title: FIGURES[value].counts,
})).sort((a, b) => a.label.localeCompare(b.label));

export const FigureSelect = (props: ControlProps<FigureName>): ReactNode => (
  <Select {...props} showSearch={{ optionFilterProp: 'label' }} options={FIGURE_OPTIONS} virtual={false} />
);

export function PeriodSelect({
  names = PERIOD_NAMES,
  ...props
}: ControlProps<PeriodName> & { names?: readonly PeriodName[] }): ReactNode {
  return (
    <Select
      {...props}
      options={names.map((value) => ({ value, label: PERIODS[value].label }))}
      virtual={false}
    />
  );
}
