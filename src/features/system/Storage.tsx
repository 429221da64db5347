import type { ReactNode } from 'react';
import type { S3Settings, SettingsChange } from '@/domain/system';
import { useAdminMutation } from '@/store/requests/portHooks';
import { FieldRow, TextField, TickField } from '@/ui/request/Fields';
import { Section } from '@/ui/request/Layouts';
import { RequestForm } from '@/ui/request/RequestForm';
import { ifGiven, SecretField, SettingsForm } from './SettingsForm';

function Bucket({ use }: { use: 'storage' | 'backups' }): ReactNode {
  const [test, testing] = useAdminMutation('testS3');
  function read({
    enabled,
    forcePathStyle,
    secret,
    ...rest
  }: Record<keyof S3Settings, string>): SettingsChange {
    const s3 = { ...rest, enabled: !!enabled, forcePathStyle: !!forcePathStyle, secret: ifGiven(secret) };
    return use === 'backups' ? { backups: { s3 } } : { s3 };
  }
  return (
    <>
      <SettingsForm read={read}>
        {(settings) => {
          const { s3 } = use === 'backups' ? settings.backups : settings;
          return (
            <>
              <TickField name="enabled" label="Keep them in S3" ticked={s3.enabled} />
              <FieldRow>
                <TextField name="endpoint" label="Endpoint" defaultValue={s3.endpoint} />
                <TextField name="bucket" label="Bucket" defaultValue={s3.bucket} />
                <TextField name="region" label="Region" defaultValue={s3.region} />
              </FieldRow>
              <FieldRow>
                <TextField name="accessKey" label="Access key" defaultValue={s3.accessKey} />
                <SecretField name="secret" label="Secret" />
              </FieldRow>
              <TickField
                name="forcePathStyle"
                label="Name the bucket in the path, not the host"
                ticked={s3.forcePathStyle}
              />
            </>
          );
        }}
      </SettingsForm>
      <RequestForm
        secondary
        request={testing}
        action="Test the saved bucket"
        done="A test file was written and deleted."
        onSubmit={() => test(use)}
      />
    </>
  );
}

export function Storage(): ReactNode {
  return (
    <>
      <Section
        title="Backups"
        about="In a bucket, they outlive this machine. Those already made stay where they are."
      >
        <Bucket use="backups" />
      </Section>
      <Section
        title="Photos and files"
        about="Switching moves nothing: copy the data folder’s “storage” into the bucket first. Backups leave out files in S3."
      >
        <Bucket use="storage" />
      </Section>
    </>
  );
}
