import CloseOutlined from '@ant-design/icons/CloseOutlined';
import { Button } from 'antd';
import { type ReactNode, useId, useRef } from 'react';
import { sectionsFor } from '@/app/navigation';
import { useAppSelector } from '@/store/hooks';
import { selectAccount } from '@/store/selectors';
import { navigate } from '@/ui/navigation/navigate';
import { PAGE_SHORTCUTS, type ShortcutGroup } from './pageShortcuts';
import styles from './ShortcutSheet.module.css';
import { useShortcuts } from './useShortcuts';

const JOINING_WORDS = ['then', 'or'];

function Group({ title, shortcuts }: ShortcutGroup): ReactNode {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {shortcuts.map(({ does, keys }) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              {keys.map((key, place) => (JOINING_WORDS.includes(key) ? key : <kbd key={place}>{key}</kbd>))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

const SHEET_ID = 'shortcut-sheet';

export const showShortcuts = (): void =>
  document.querySelector<HTMLDialogElement>(`#${SHEET_ID}`)?.showModal();

/** Listens for the app's own shortcuts, and lists every one on "?". */
export function ShortcutSheet(): ReactNode {
  const sheet = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const pages = sectionsFor(useAppSelector(selectAccount)).flatMap(({ links }) => links);
  const close = (): void => sheet.current?.close();
  useShortcuts({
    onHelp: () => (sheet.current?.open ? close() : showShortcuts()),
    onGo(letter) {
      const page = pages.find((candidate) => candidate.letter === letter);
      if (!page) return;
      close();
      navigate(page.path);
    },
  });
  const goTo = pages.flatMap(({ label, letter }) =>
    letter ? { does: label, keys: ['G', 'then', letter.toUpperCase()] } : [],
  );
  return (
    <dialog
      ref={sheet}
      id={SHEET_ID}
      className={styles.sheet}
      aria-labelledby={titleId}
      onClick={({ target }) => target === sheet.current && close()}
      // Keys pressed here are not meant for the page behind.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 id={titleId}>Keyboard shortcuts</h2>
        <Button type="text" aria-label="Close the shortcuts" icon={<CloseOutlined />} onClick={close} />
      </header>
      <div className={styles.groups}>
        <Group title="Go to" shortcuts={goTo} />
        {PAGE_SHORTCUTS.map((group) => (
          <Group key={group.title} {...group} />
        ))}
      </div>
    </dialog>
  );
}
