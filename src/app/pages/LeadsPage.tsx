import type { ReactNode } from 'react';
import { CUSTOMER_LIST } from '@/features/desk/customers/customerList';
import { SaleDialog } from '@/features/desk/customers/SaleDialog';
import { Leads } from '@/features/leads/LeadsPage';

export default function LeadsPage(): ReactNode {
  return <Leads customers={CUSTOMER_LIST} SaleDialog={SaleDialog} />;
}
