import EllipsisOutlined from '@ant-design/icons/EllipsisOutlined';
import { Button, Dropdown, Select } from 'antd';
import { type ReactNode, useState } from 'react';
import type { User } from '@/domain/account';
import { changesBetween } from '@/domain/values';
import { useWrite } from '@/records/useWrite';
import { useAppSelector } from '@/store/hooks';
import { useAccountsMutation } from '@/store/requests/portHooks';
import { selectAccount } from '@/store/selectors';
import { useFileUrl } from '@/store/useFileUrl';
import { pictureOf, StaffPicture } from '@/ui/people/StaffPicture';
import { Confirm } from '@/ui/request/Confirm';
import { Dialog } from '@/ui/request/Dialog';
import { Item } from '@/ui/request/Layouts';
import { Outcome } from '@/ui/request/RequestForm';
import { useLatestFailure } from '@/ui/request/useLatestFailure';
import { Tag } from '@/ui/tags/Tag';
import { TokenToKeep } from './Integration';
import { LinkToPassOn } from './Invite';
import { ROLE_CHOICES } from './roles';

const ROLE_WIDTH = { width: 140 };

interface Question {
  action: string;
  consequence: string;
  proceed(): unknown;
}

export function Member({ user }: { user: User }): ReactNode {
  const { id, role, disabled } = user;
  const name = user.name || user.email || 'Unnamed';
  const isSelf = useAppSelector((state) => selectAccount(state)?.id === id);
  const [write, writing] = useWrite();
  const [issueLink, link] = useAccountsMutation('signInLink');
  const [issueToken, token] = useAccountsMutation('integrationToken');
  const [question, ask] = useState<Question>();
  const failed = useLatestFailure(writing, link, token);
  const record = { collection: 'users', record: id } as const;

  function change(action: string, values: Partial<User>): void {
    const proceed = (): unknown =>
      write({ kind: 'update', ...record, ...changesBetween(user, values) }, `${action}: ${name}`);
    if (isSelf)
      ask({ action, consequence: 'This is your own account. Only another owner can undo this.', proceed });
    else proceed();
  }

  const steps: Record<string, false | (() => unknown)> = {
    'Sign-in link': !disabled && role !== 'integration' && (() => issueLink(id)),
    'New token':
      !disabled &&
      role === 'integration' &&
      (() =>
        ask({
          action: 'Replace token',
          consequence: 'The token in use stops working at once.',
          proceed: () => issueToken(id),
        })),
    Disable: !disabled && (() => change('Disable', { disabled: true })),
    Enable: disabled && (() => change('Enable', { disabled: false })),
    Remove:
      (disabled || !role) &&
      (() =>
        ask({
          action: 'Remove',
          consequence: 'The account is deleted for good. What it did stays in the log, but without its name.',
          proceed: () => write({ kind: 'delete', ...record }, `Remove ${name}`),
        })),
  };
  const items = Object.entries(steps).flatMap(([label, onClick]) =>
    onClick ? [{ key: label, label, onClick }] : [],
  );

  return (
    <Item
      picture={<StaffPicture id={id} name={name} url={useFileUrl(pictureOf(user))} />}
      title={
        <>
          {name}
          {isSelf && <Tag>You</Tag>}
          {disabled && <Tag tone="danger">Disabled</Tag>}
          {!disabled && !role && <Tag tone="warning">Waiting for a role</Tag>}
          {writing.data === 'queued' && <Tag tone="warning">Changed offline</Tag>}
        </>
      }
      note={failed ? <Outcome request={failed} /> : role !== 'integration' && user.email}
    >
      {role !== 'integration' && (
        <Select
          aria-label={`Role of ${name}`}
          style={ROLE_WIDTH}
          placeholder="Give a role"
          options={ROLE_CHOICES.map(({ value, label }) => ({ value, label }))}
          value={role || null}
          onChange={(chosen) => change('Change role', { role: chosen })}
        />
      )}
      <Dropdown trigger={['click']} menu={{ items }}>
        <Button type="text" aria-label={`More for ${name}`} icon={<EllipsisOutlined />} />
      </Dropdown>
      {question && (
        <Confirm
          title={`${question.action}: ${name}`}
          action={question.action}
          onClose={() => ask(undefined)}
          onConfirm={() => {
            ask(undefined);
            question.proceed();
          }}
        >
          {question.consequence}
        </Confirm>
      )}
      {link.data && (
        <Dialog title={`Sign-in link for ${name}`} onClose={link.reset}>
          <LinkToPassOn link={link.data} />
        </Dialog>
      )}
      {token.data && (
        <Dialog title={`New token for ${name}`} onClose={token.reset}>
          <TokenToKeep issued={token.data} />
        </Dialog>
      )}
    </Item>
  );
}
