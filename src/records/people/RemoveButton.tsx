import CloseOutlined from '@ant-design/icons/CloseOutlined';
import { Button } from 'antd';
import type { ReactNode } from 'react';

export function RemoveButton({ label, onClick }: { label: string; onClick?: () => void }): ReactNode {
  return <Button type="text" aria-label={label} title={label} icon={<CloseOutlined />} onClick={onClick} />;
}
