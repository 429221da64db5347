import { Button, Popover, Tooltip } from 'antd';
import { type ReactNode, useState } from 'react';
import { Example, Guide, useSay } from '@/features/demo/guide/Guide';
import { ProfileCard, ProfileDrawer } from '@/features/demo/people/ProfileViews';
import { ANNA, BEN } from '@/features/demo/samples/people';
import { ConflictDialog } from '@/ui/form/ConflictDialog';
import { PanelGrid } from '@/ui/layout/Panel';
import { Confirm } from '@/ui/request/Confirm';
import { Hint, Inline } from '@/ui/request/Layouts';

const CONFLICT = { field: 'city', label: 'City', mine: 'Potsdam', theirs: 'Hamburg' };

const OPENERS = [
  {
    title: 'A record',
    uses: 'Drawer',
    label: `Open ${ANNA.name}`,
    hint: 'It slides over the list that it came from.',
  },
  {
    title: 'A last check',
    uses: 'Confirm',
    label: `Erase ${BEN.name}`,
    hint: 'It says exactly what will be removed.',
  },
  {
    title: 'Two edits of one field',
    uses: 'ConflictDialog',
    label: 'Save a changed city',
    hint: 'Nothing is chosen beforehand.',
  },
] as const;

function Overlays(): ReactNode {
  const say = useSay();
  const [open, setOpen] = useState<(typeof OPENERS)[number]['uses']>();
  const close = (): void => setOpen(undefined);
  const finish = (outcome: string): void => {
    close();
    say(outcome);
  };
  return (
    <PanelGrid>
      {OPENERS.map(({ title, uses, label, hint }) => (
        <Example key={uses} title={title} uses={uses}>
          <Hint>{hint}</Hint>
          <Inline>
            <Button onClick={() => setOpen(uses)}>{label}</Button>
          </Inline>
        </Example>
      ))}
      <Example title="A glance" uses="Popover, Tooltip">
        <Hint>Neither holds anything that cannot be found elsewhere.</Hint>
        <Inline>
          <Popover trigger="click" content={<ProfileCard profile={BEN} />}>
            <Button>Who is Ben?</Button>
          </Popover>
          <Tooltip trigger={['hover', 'focus']} title="How likely it is that both say yes">
            <Button type="text">Chance: 42%</Button>
          </Tooltip>
        </Inline>
      </Example>
      <ProfileDrawer profile={open === 'Drawer' ? ANNA : undefined} onClose={close} />
      {open === 'Confirm' && (
        <Confirm
          title={`Erase ${BEN.name}?`}
          action="Erase"
          onClose={close}
          onConfirm={() => finish('Ben is a sample, so he stays.')}
        >
          His profile, 3 photos, 12 swipes and 1 match are removed for good.
        </Confirm>
      )}
      {open === 'ConflictDialog' && (
        <ConflictDialog
          conflicts={[CONFLICT]}
          onCancel={close}
          onResolve={(yielded) =>
            finish(`The city would be ${yielded.length > 0 ? CONFLICT.theirs : CONFLICT.mine}.`)
          }
        />
      )}
    </PanelGrid>
  );
}

export default function OverlayPage(): ReactNode {
  return (
    <Guide>
      <Overlays />
    </Guide>
  );
}
