import type { ReactNode } from 'react';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { Field } from '@/ui/form/Field';
import { ChoicesInput } from '@/ui/form/inputs';
import { Panel } from '@/ui/layout/Panel';
import { Notice } from '@/ui/states/Notice';
import type { Night } from './useNight';

/** Chooses the displays that are in this evening's room. With only one, there is nothing to choose. */
export function ShownOn({ night: { evening, overview } }: { night: Night }): ReactNode {
  const [write, { error }] = useWrite();
  if (!overview) return null;
  const paired = overview.displays.map(({ id, name }) => ({ value: id, label: name }));
  const revoked = evening.displays
    .filter((id) => !paired.some(({ value }) => value === id))
    .map((value) => ({ value, label: 'A revoked display' }));
  if (evening.displays.length === 0 && paired.length < (overview.sharesDisplays ? 1 : 2)) return null;
  const choose = (displays: string[]): void =>
    void write(editOf('evenings', evening, { displays }), `Choose the displays for ${evening.name}`);
  return (
    <Panel>
      <Field label="Displays in the room" problem={error?.message}>
        {(wiring) => (
          <ChoicesInput
            {...wiring}
            placeholder="Every display"
            choices={[...paired, ...revoked]}
            value={evening.displays}
            onChange={choose}
          />
        )}
      </Field>
      {overview.sharesDisplays && (
        <Notice tone="warning">
          Another evening is under way. Choose this one’s displays, so that each room sees its own tables.
        </Notice>
      )}
    </Panel>
  );
}
