import LeftOutlined from '@ant-design/icons/LeftOutlined';
import RightOutlined from '@ant-design/icons/RightOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { EDITORS } from '@/domain/account';
import { type Failure, fieldErrorsOf } from '@/domain/failure';
import { isPendingFile } from '@/domain/outbox';
import { MOST_PHOTOS, nameOf, type Profile } from '@/domain/profile';
import { changesBetween } from '@/domain/values';
import { Portrait } from '@/records/people/Portrait';
import styles from '@/records/people/Profile.module.css';
import { RemoveButton } from '@/records/people/RemoveButton';
import { useWrite } from '@/records/useWrite';
import { useMay } from '@/store/hooks';
import { useBusy } from '@/store/useBusy';
import { useSubmit } from '@/store/writes';
import { scalePhoto } from '@/ui/people/scalePhoto';
import { AskFirst } from '@/ui/request/AskFirst';
import { PHOTO_TYPES, useFileChooser } from '@/ui/request/useFileChooser';
import { Notice } from '@/ui/states/Notice';
import { Empty } from '@/ui/states/States';

function Uploader({ profile }: { profile: Profile }): ReactNode {
  const submit = useSubmit();
  const [progress, setProgress] = useState<string>();
  const [problems, setProblems] = useState<string[]>([]);
  const [chooser, choose] = useFileChooser(addAll, { accept: PHOTO_TYPES, multiple: true });
  useBusy(progress !== undefined);

  /** Gives the reason when the file was not added. */
  async function add(file: File): Promise<string | undefined> {
    const photo = await scalePhoto(file).catch(() => undefined);
    if (!photo) return 'It is not a JPEG, PNG or WebP image.';
    const values = { 'photos+': photo };
    return submit(
      { kind: 'update', collection: 'profiles', record: profile.id, values, expected: {} },
      `Add a photo of ${nameOf(profile)}`,
    ).then(
      () => undefined,
      (failure: Failure) => fieldErrorsOf(failure).photos ?? failure.message,
    );
  }

  async function addAll(files: readonly File[]): Promise<void> {
    const refused: string[] = [];
    let room = MOST_PHOTOS - profile.photos.length;
    for (const [index, file] of files.entries()) {
      setProgress(`Adding ${index + 1} of ${files.length}`);
      const reason = room > 0 ? await add(file) : `A profile holds ${MOST_PHOTOS} photos.`;
      if (reason) refused.push(`${file.name} was not added. ${reason}`);
      else room -= 1;
    }
    setProblems(refused);
    setProgress(undefined);
  }

  return (
    <>
      {chooser}
      <Button loading={progress !== undefined} onClick={choose}>
        {progress ?? 'Add photos'}
      </Button>
      {problems.map((problem, index) => (
        <Notice key={index} tone="danger">
          {problem}
        </Notice>
      ))}
    </>
  );
}

export function PhotosTab({ row: profile }: { row: Profile }): ReactNode {
  const { id: record, photos } = profile;
  const mayEdit = useMay(EDITORS);
  const [submit] = useWrite();
  // A photo that is still in the outbox has no name yet by which the server could order it.
  const mayArrange = mayEdit && !photos.some(isPendingFile);
  const keep = (kept: string[], done: string): void =>
    void submit(
      { kind: 'update', collection: 'profiles', record, ...changesBetween(profile, { photos: kept }) },
      { label: `Change the photos of ${nameOf(profile)}`, done },
    );
  const move = (name: string, to: number): void =>
    keep(photos.filter((other) => other !== name).toSpliced(to, 0, name), 'Photo moved');
  return (
    <div className={styles.stack}>
      {mayEdit && <Uploader profile={profile} />}
      {photos.length === 0 && (
        <Empty title="No photos yet">The first one stands for this person everywhere.</Empty>
      )}
      <ol className={styles.photos} aria-label="Photos">
        {photos.map((name, index) => (
          <li key={name}>
            <Portrait profile={profile} name={name} />
            {mayArrange && (
              <div>
                <Button
                  type="text"
                  aria-label="Move earlier"
                  icon={<LeftOutlined />}
                  disabled={index === 0}
                  onClick={() => move(name, index - 1)}
                />
                <Button
                  type="text"
                  aria-label="Move later"
                  icon={<RightOutlined />}
                  disabled={index === photos.length - 1}
                  onClick={() => move(name, index + 1)}
                />
                <AskFirst
                  question="Delete this photo for good?"
                  action="Delete photo"
                  onConfirm={() => keep(photos.toSpliced(index, 1), 'Photo deleted')}
                >
                  <span>
                    <RemoveButton label="Delete this photo" />
                  </span>
                </AskFirst>
              </div>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
