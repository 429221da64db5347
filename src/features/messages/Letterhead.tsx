import { App, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Agency } from '@/domain/agency';
import { USUAL_COLOUR } from '@/domain/messages/letter';
import type { Values } from '@/domain/values';
import { useBrand } from '@/records/messages/useBrand';
import { useWrite } from '@/records/useWrite';
import { FileButton } from '@/ui/request/FileButton';
import { Inline, Section } from '@/ui/request/Layouts';
import styles from './Messages.module.css';

const LARGEST = { width: 480, height: 144 };

/** Every mail carries the logo, so it is redrawn small. PNG keeps its transparency. */
async function scaleLogo(file: File): Promise<File> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LARGEST.width / image.width, LARGEST.height / image.height);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new File([await canvas.convertToBlob()], 'logo.png', { type: 'image/png' });
}

export function Letterhead({ agency }: { agency: Agency }): ReactNode {
  const [write, { isLoading }] = useWrite();
  const { message } = App.useApp();
  const logo = useBrand()?.logo;
  const saved = agency.colour || USUAL_COLOUR;
  const [colour = saved, setColour] = useState<string>();
  const save = (values: Values): Promise<boolean> =>
    write(
      { kind: 'update', collection: 'agency', record: agency.id, values, expected: {} },
      { label: 'Change the letterhead', done: 'Letterhead saved' },
    );
  const upload = (file: File): Promise<unknown> =>
    scaleLogo(file).then(
      (scaled) => save({ logo: scaled }),
      () => void message.error(`${file.name} is not a PNG, JPEG or WebP picture.`),
    );
  return (
    <Section title="Letterhead" about="Mails carry these with the agency’s name. Anyone may see them.">
      <Inline>
        {logo && <img className={styles.logo} src={logo} alt="The logo" />}
        <FileButton
          label="Choose a logo"
          accept="image/png,image/jpeg,image/webp"
          loading={isLoading}
          onFile={upload}
        />
        {logo && (
          <Button type="text" onClick={() => void save({ logo: null })}>
            Remove logo
          </Button>
        )}
      </Inline>
      <Inline>
        <input
          id="colour"
          type="color"
          className={styles.colour}
          value={colour}
          onChange={({ target }) => setColour(target.value)}
        />
        <label htmlFor="colour">Colour</label>
        {colour !== saved && <Button onClick={() => void save({ colour })}>Save colour</Button>}
      </Inline>
    </Section>
  );
}
