import { useEffect, useEffectEvent } from 'react';

/** How long after "g" a letter still names a page. */
const SEQUENCE_MS = 2000;

/** Where letters are text, or choose an item. */
const TAKES_LETTERS = [
  'input:not([type=checkbox], [type=radio], [type=range], [type=file])',
  'textarea',
  'select',
  '[contenteditable]',
  '[role=listbox]',
].join();

interface Handlers {
  onHelp: () => void;
  onGo: (letter: string) => void;
}

/** "?", and "g" followed by a letter. */
export function useShortcuts({ onHelp, onGo }: Handlers): void {
  const help = useEffectEvent(onHelp);
  const go = useEffectEvent(onGo);
  useEffect(() => {
    let goUntil = 0;
    function onKey(event: KeyboardEvent): void {
      const afterG = event.timeStamp < goUntil;
      const letter = event.key?.toLowerCase();
      if (event.repeat || letter === 'shift') return;
      goUntil = 0;
      const isTyping = event.target instanceof Element && event.target.closest(TAKES_LETTERS);
      if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      if (letter === '?') help();
      else if (afterG && /^[a-z]$/.test(letter)) go(letter);
      else if (letter === 'g') goUntil = event.timeStamp + SEQUENCE_MS;
      else return;
      // The page must not also take the letter for a shortcut of its own.
      event.stopPropagation();
      event.preventDefault();
    }
    addEventListener('keydown', onKey, { capture: true });
    return () => removeEventListener('keydown', onKey, { capture: true });
  }, []);
}
