import CloseOutlined from '@ant-design/icons/CloseOutlined';
import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { ControlProps } from '@/ui/form/Field';
import { PHOTO_TYPES, useFileChooser } from '@/ui/request/useFileChooser';
import { Notice } from '@/ui/states/Notice';
import styles from './PhotosInput.module.css';
import { scalePhoto } from './scalePhoto';

const asDataUrl = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error as Error);
    reader.readAsDataURL(file);
  });

/** A photo of `PhotosInput`, ready to be sent. */
export function photoFile(dataUrl: string): File {
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  return new File([bytes], 'photo.jpg', { type: 'image/jpeg' });
}

/** Photos that are not sent yet, scaled and without metadata. They are data URLs, so that a draft can hold them. */
export function PhotosInput({
  value,
  onChange,
  most,
  status,
  ...wiring
}: ControlProps<string[]> & { most: number }): ReactNode {
  const [chooser, choose] = useFileChooser(add, { accept: PHOTO_TYPES, multiple: true });
  const [problems, setProblems] = useState<string[]>([]);
  const [isReading, setReading] = useState(false);

  async function add(files: readonly File[]): Promise<void> {
    const [photos, refused] = [[...value], [] as string[]];
    setReading(true);
    for (const file of files) {
      const hasRoom = photos.length < most;
      const photo = hasRoom && (await scalePhoto(file).then(asDataUrl, () => undefined));
      if (photo) photos.push(photo);
      else
        refused.push(
          `${file.name} was not added. ${hasRoom ? 'It is not a JPEG, PNG or WebP image.' : `There is room for ${most} photos.`}`,
        );
    }
    onChange(photos);
    setProblems(refused);
    setReading(false);
  }

  return (
    <div className={styles.photos}>
      {value.map((photo, index) => (
        <div key={index} className={styles.photo}>
          <img src={photo} alt={`Photo ${index + 1}`} />
          <Button
            shape="circle"
            aria-label={`Remove photo ${index + 1}`}
            icon={<CloseOutlined />}
            disabled={isReading}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </div>
      ))}
      {value.length < most && (
        <Button
          {...wiring}
          className={styles.add}
          type="dashed"
          icon={<PlusOutlined aria-hidden />}
          loading={isReading}
          onClick={choose}
        >
          Add
        </Button>
      )}
      {chooser}
      {problems.length > 0 && (
        <div className={styles.problems}>
          <Notice tone="danger">{problems.join(' ')}</Notice>
        </div>
      )}
    </div>
  );
}
