import { type ChangeEvent, type InputHTMLAttributes, type ReactNode, useRef } from 'react';

export const PHOTO_TYPES = 'image/jpeg,image/png,image/webp';

/** A hidden file input to render, and the function that opens it. */
export function useFileChooser(
  onFiles: (files: [File, ...File[]]) => unknown,
  attributes: Pick<InputHTMLAttributes<HTMLInputElement>, 'accept' | 'multiple' | 'aria-label'>,
): [input: ReactNode, open: () => void] {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const [first, ...others] = target.files ?? [];
    // So that choosing the same file again is a change too.
    target.value = '';
    if (first) onFiles([first, ...others]);
  };
  return [
    <input {...attributes} ref={input} type="file" hidden onChange={take} />,
    () => input.current?.click(),
  ];
}
