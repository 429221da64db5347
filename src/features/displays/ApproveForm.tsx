import { Button, Input } from 'antd';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useSearchParams } from 'wouter';
import { formatPairingCode, LONGEST_DISPLAY_NAME, readPairingCode } from '@/domain/display';
import { fieldErrorsOf, isFailure } from '@/domain/failure';
import { DISPLAYS_API } from '@/protocol/displays';
import { useCall } from '@/store/endpoints';
import { useDraft } from '@/store/useDraft';
import { Field } from '@/ui/form/Field';
import { Notice } from '@/ui/states/Notice';
import styles from './Displays.module.css';

export function ApproveForm(): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const scanned = readPairingCode(parameters.get('code') ?? '');
  const [code, setCode] = useState(scanned && formatPairingCode(scanned));
  const [name = '', setName] = useDraft<string>('display/name');
  const [approve, { error, isLoading, isSuccess }] = useCall(DISPLAYS_API.approve);
  const [paired, setPaired] = useState('');
  const problems = isFailure(error) ? fieldErrorsOf(error) : {};

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if ((await approve({ code, name })).error) return;
    setPaired(name);
    setCode('');
    setName(undefined);
    setParameters({}, { replace: true });
  }

  return (
    <form className={styles.approve} onSubmit={(event) => void submit(event)}>
      <p>
        Open <strong>{location.host}/lobby</strong> on the screen, and enter the code that it shows.
      </p>
      <div className={styles.fields}>
        <Field label="Code" problem={problems.code}>
          {(wiring) => (
            <Input
              {...wiring}
              value={code}
              onChange={({ target }) => setCode(target.value)}
              autoCapitalize="characters"
              autoComplete="off"
              spellCheck={false}
              required
            />
          )}
        </Field>
        <Field label="Name" problem={problems.name}>
          {(wiring) => (
            <Input
              {...wiring}
              value={name}
              onChange={({ target }) => setName(target.value || undefined)}
              placeholder="Reception"
              maxLength={LONGEST_DISPLAY_NAME}
              autoFocus={scanned !== ''}
              required
            />
          )}
        </Field>
        <Button type="primary" htmlType="submit" loading={isLoading}>
          Approve
        </Button>
      </div>
      {error && !problems.code && !problems.name && <Notice tone="danger">{error.message}</Notice>}
      {isSuccess && <Notice tone="good">{paired} is paired, and opens the cockpit by itself.</Notice>}
    </form>
  );
}
