import { App, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS, OWNERS } from '@/domain/account';
import type { Failure } from '@/domain/failure';
import type { Id } from '@/domain/ids';
import { nameOf, type Profile } from '@/domain/profile';
import { is } from '@/domain/query';
import { LINKS_API } from '@/protocol/links';
import { PRIVACY_API } from '@/protocol/privacy';
import { useCall } from '@/store/endpoints';
import { useAppDispatch, useMay, useRows } from '@/store/hooks';
import { useBusy } from '@/store/useBusy';
import { downloadFile } from '@/ui/download';
import { Field } from '@/ui/form/Field';
import { PersonChip } from '@/ui/people/PersonChip';
import { PersonPicker } from '@/ui/people/PersonPicker';
import { RelativeTime } from '@/ui/time/Times';
import { dossierFile } from './dossierFile';
import { EraseButton } from './EraseButton';
import { MergeDialog } from './MergeDialog';
import styles from './Privacy.module.css';

function Download({ profile }: { profile: Id }): ReactNode {
  const [disclose, { reset }] = useCall(PRIVACY_API.disclose);
  const [busy, setBusy] = useState(false);
  const dispatch = useAppDispatch();
  const { message } = App.useApp();
  useBusy(busy);
  const photo = (name: string): Promise<Blob> =>
    dispatch((_, __, { gateway }) => gateway.file({ collection: 'profiles', record: profile, name }));
  const contract = (file: { record: Id; name: string }): Promise<Blob> =>
    dispatch((_, __, { gateway }) => gateway.file({ collection: 'sales', ...file }));
  const waitingPhoto = (request: Id): Promise<Blob> =>
    dispatch((_, __, { gateway }) => gateway.download(LINKS_API.waitingPhoto.path, { request }));

  async function download(): Promise<void> {
    setBusy(true);
    try {
      const dossier = await disclose({ id: profile }).unwrap();
      const photos = [...dossier.photos.map(photo), ...dossier.waitingPhotos.map(waitingPhoto)];
      const [images, contracts] = await Promise.all([
        Promise.all(photos),
        Promise.all(dossier.contracts.map(contract)),
      ]);
      const file = await dossierFile(dossier, images, contracts);
      downloadFile(file, `your-data-${dossier.made.slice(0, 10)}.html`);
    } catch (error) {
      void message.error((error as Failure).message, 6);
    }
    reset();
    setBusy(false);
  }
  return (
    <Button loading={busy} onClick={() => void download()}>
      Download their data
    </Button>
  );
}

export function PrivacyTab({ row: profile }: { row: Profile }): ReactNode {
  const [twin, setTwin] = useState<Id>('');
  const [mayMerge, isOwner] = [useMay(EDITORS), useMay(OWNERS)];
  const { rows: copies } = useRows({
    collection: 'disclosures',
    where: [is('profile', profile.id)],
    sort: ['-created'],
    perPage: 5,
  });
  return (
    <div className={styles.rights}>
      <section>
        <h3>A copy of their data</h3>
        <p>
          One page with all that is held about them, photos and notes included, and without what others told
          you. Read the notes before you send it. {!isOwner && 'An owner can download it.'}
        </p>
        {isOwner && <Download profile={profile.id} />}
        {copies?.map(({ id, created, by }) => (
          <p key={id}>
            Downloaded <RelativeTime at={created} /> by <PersonChip id={by} staff />
          </p>
        ))}
      </section>
      {mayMerge && (
        <section>
          <h3>In the pool twice?</h3>
          <p>Merging keeps every note, photo, answer, match, credit and payment of both.</p>
          <Field label="Their other profile">
            {(wiring) => (
              <PersonPicker
                {...wiring}
                value={twin}
                onChange={setTwin}
                accepts={({ id }) => id !== profile.id}
              />
            )}
          </Field>
          {twin && <MergeDialog a={profile.id} b={twin} onClose={() => setTwin('')} />}
        </section>
      )}
      <section>
        <h3>Erasure</h3>
        <p>
          For someone who asks to be forgotten. Unlike deleting, it also removes them from the log, the disk
          and every tablet. {!isOwner && 'An owner can erase them.'}
        </p>
        <EraseButton profile={profile.id} name={nameOf(profile)} />
      </section>
    </div>
  );
}
