import { createContext, use } from 'react';
import type { FigureName } from '@/domain/figures/catalogue';
import type { Report, ReportedFigure } from '@/domain/reports/report';
import type { RowsRequest } from '@/protocol/reports';
import type { Address, Narrowing } from './address';

/** What every part of the page draws from. */
export interface View {
  report: Report;
  address: Address;
  linkWith(changes?: Record<string, string | undefined>): string;
  rowsLink(figure: RowsRequest['figure'], narrowing?: Narrowing): string;
}

export const ViewContext = createContext<View | null>(null);

export const useView = (): View => use(ViewContext) as View;

/** Undefined for an amount, where the reader is a viewer. */
export const useFigure = (name: FigureName): ReportedFigure | undefined => useView().report.figures[name];
