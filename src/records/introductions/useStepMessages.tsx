import { type ReactNode, useState } from 'react';
import type { MessageDraft, Occasion } from '@/domain/messages/message';
import { sameValue } from '@/domain/values';
import type { StepDraft } from '@/protocol/introductions';
import { MessageComposer } from '@/records/messages/MessageComposer';
import { Notice } from '@/ui/states/Notice';

interface Edit {
  /** As it was when the draft was last changed. */
  occasion: Occasion;
  draft: MessageDraft;
}

export interface StepMessages {
  /** Goes with the step's request. */
  drafts: StepDraft[];
  /** `later` is for a message that does not leave with the step. */
  preview(occasion: Occasion, later?: boolean): ReactNode;
}

/** The messages of one step, and what staff make of each. */
export function useStepMessages(): StepMessages {
  const [edits, setEdits] = useState<Record<string, Edit>>({});
  return {
    drafts: Object.values(edits).map(({ occasion: { kind, profile }, draft }) => ({
      kind,
      profile,
      ...draft,
    })),
    preview(occasion, later) {
      const key = `${occasion.kind} ${occasion.profile}`;
      const edit = edits[key];
      const hasOwnWords = edit?.draft.text !== undefined && edit.draft.delivery !== 'none';
      return (
        <div key={key}>
          {hasOwnWords && !sameValue(edit.occasion.details, occasion.details) && (
            <Notice tone="warning">You edited this before you changed the time or place. Check it.</Notice>
          )}
          <MessageComposer
            {...{ occasion, later }}
            draft={edit?.draft ?? {}}
            onChange={(draft) => setEdits({ ...edits, [key]: { occasion, draft } })}
          />
        </div>
      );
    },
  };
}
