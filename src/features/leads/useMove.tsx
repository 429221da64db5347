import { type ComponentType, createContext, type ReactNode, useState } from 'react';
import type { Customer } from '@/domain/customer';
import type { Id } from '@/domain/ids';
import { isOpenStage, LEAD_STAGES, type LeadStage } from '@/domain/leads/lead';
import { settleLead } from '@/domain/leads/stages';
import { editOf } from '@/domain/write';
import { FormDialog } from '@/records/form/FormDialog';
import { newTaskForm } from '@/records/tasks/form';
import { useWrite } from '@/records/useWrite';
import { useToday } from '@/store/hooks';
import { LossDialog } from './LossDialog';

export type SaleDialogType = ComponentType<{ profile: Id; onDone: () => void }>;

interface Mover {
  /** Asks for whatever the new stage needs, then moves the lead there. */
  move(lead: Customer, to: LeadStage): void;
  planNextStep(lead: Customer): void;
}

/** The dialogs belong to the page, since a card that moves to another column is drawn anew. */
export const MoverContext = createContext<Mover | undefined>(undefined);

/** A sale is undone on the contract, not on the board. */
export const movesFrom = ({ leadStage }: Customer): LeadStage[] =>
  leadStage === 'won' ? [] : LEAD_STAGES.filter((stage) => stage !== leadStage);

export function useMove(SaleDialog: SaleDialogType): Mover & { dialog: ReactNode } {
  const [dialog, setDialog] = useState<ReactNode>();
  const [[write], today] = [useWrite(), useToday()];
  const close = (): void => setDialog(undefined);

  function planNextStep({ profile, matchmaker }: Customer, title = ''): void {
    const heading = title ? 'When is the consultation?' : 'Plan the next step';
    const form = newTaskForm(heading, { profile, title, due: today, assignee: matchmaker });
    setDialog(<FormDialog title={heading} collection="tasks" form={form} seed={profile} onDone={close} />);
  }

  function move(lead: Customer, to: LeadStage): void {
    if (to === 'won') return setDialog(<SaleDialog profile={lead.profile} onDone={close} />);
    if (to === 'lost') return setDialog(<LossDialog lead={lead} onDone={close} />);
    const moved = { status: 'lead', leadStage: to } as const;
    const { leadStage, lostReason, lostNote, leadOn, decidedOn, status } = lead;
    const wasOpen = isOpenStage(leadStage);
    const reopened = { ...lead, ...settleLead({ ...lead, ...moved }, lead, today) };
    void write(editOf('customers', lead, moved), {
      label: `Move a lead to ${to}`,
      done: wasOpen ? `Moved to ${to}` : 'The lead is open again',
      undo: editOf('customers', reopened, { leadStage, lostReason, lostNote, leadOn, decidedOn, status }),
    });
    if (to === 'consultation' && leadStage !== 'offer') planNextStep(lead, 'Consultation');
  }
  return { move, planNextStep, dialog };
}
