import { Select } from 'antd';
import type { ReactNode } from 'react';
import type { Scene, SceneKey } from '@/domain/cockpit/scene';
import { tilesForDisplays } from '@/domain/cockpit/sceneRules';
import type { ControlProps } from '@/ui/form/Field';

interface Props extends ControlProps<SceneKey[]> {
  scenes: readonly Scene[];
  prefix?: ReactNode;
}

/** A display shows them in the order in which they were chosen. */
export function SceneSelect({ scenes, ...props }: Props): ReactNode {
  const options = scenes.map(({ key, name, tiles }) => {
    const isSkipped = tilesForDisplays(tiles).length === 0;
    return {
      value: key,
      label: isSkipped ? `${name} (staff only)` : name,
      disabled: isSkipped && !props.value.includes(key),
    };
  });
  return <Select {...props} mode="multiple" showSearch={false} virtual={false} options={options} />;
}
