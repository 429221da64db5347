import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { newId } from '@/domain/ids';
import { PHOTO_LIMITS } from '@/domain/requests';
import { LINKS_API } from '@/protocol/links';
import { useCall } from '@/store/endpoints';
import { scalePhoto } from '@/ui/people/scalePhoto';
import { Hint } from '@/ui/request/Layouts';
import { PHOTO_TYPES, useFileChooser } from '@/ui/request/useFileChooser';
import { Notice } from '@/ui/states/Notice';
import { Fold, type PageProps } from './Parts';

export function PhotosForm({ secret, page: { waiting, roomForPhotos } }: PageProps): ReactNode {
  const [upload] = useCall(LINKS_API.upload, { refreshes: LINKS_API.view });
  const [chooser, choose] = useFileChooser(sendAll, {
    accept: PHOTO_TYPES,
    multiple: true,
    'aria-label': 'Your photos',
  });
  const [progress, setProgress] = useState('');
  const [problems, setProblems] = useState<string[]>([]);

  /** Gives the reason why it was not taken. */
  async function send(chosen: File): Promise<string | undefined> {
    const file = await scalePhoto(chosen).catch(() => undefined);
    return file
      ? (await upload({ secret, id: newId(), file })).error?.message
      : 'It is not a JPEG, PNG or WebP image.';
  }

  async function sendAll(files: File[]): Promise<void> {
    const refused: string[] = [];
    for (const [index, file] of files.entries()) {
      setProgress(`Sending ${index + 1} of ${files.length}`);
      const reason = await send(file);
      if (reason) refused.push(`${file.name}: ${reason}`);
    }
    setProblems(refused);
    setProgress('');
  }

  return (
    <Fold title="Add photos" note={waiting.photos > 0 && `${waiting.photos} with your matchmaker`}>
      <Hint>
        Nobody else sees a photo until your matchmaker approves it, and we remove where and when it was taken.
        Up to {PHOTO_LIMITS.waiting} can wait at a time.
      </Hint>
      {chooser}
      {roomForPhotos > 0 || progress ? (
        <Button type="primary" size="large" loading={progress !== ''} onClick={choose}>
          {progress || 'Choose photos'}
        </Button>
      ) : (
        <Notice tone="info">We have as many photos as we can take for now.</Notice>
      )}
      {problems.map((problem, index) => (
        <Notice key={index} tone="danger">
          {problem}
        </Notice>
      ))}
    </Fold>
  );
}
