export interface ShortcutGroup {
  title: string;
  /** `keys` are pressed together; `then` and `or` between them are shown as words. */
  shortcuts: readonly { does: string; keys: readonly string[] }[];
}

const COMMAND = /Mac|iPad|iPhone/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

/** What the help sheet lists besides the pages to go to. A screen that adds a shortcut adds it here. */
export const PAGE_SHORTCUTS: readonly ShortcutGroup[] = [
  {
    title: 'Anywhere',
    shortcuts: [
      { does: 'Search for a person', keys: [COMMAND, 'K'] },
      { does: 'Show this sheet', keys: ['?'] },
      { does: 'Close a dialog or a drawer', keys: ['Esc'] },
    ],
  },
  {
    title: 'In the search',
    shortcuts: [
      { does: 'Choose a person', keys: ['↑', 'or', '↓'] },
      { does: 'Open their profile', keys: ['Enter'] },
    ],
  },
  {
    title: 'On the board of matches',
    shortcuts: [
      { does: 'Lift a card, or drop it', keys: ['Space'] },
      { does: 'Carry it to another stage', keys: ['←', 'or', '→'] },
      { does: 'Put it back', keys: ['Esc'] },
    ],
  },
  {
    title: 'In the swipe deck',
    shortcuts: [
      { does: 'Pass, or like', keys: ['←', 'or', '→'] },
      { does: 'Take the last answer back', keys: ['Z'] },
    ],
  },
  {
    title: 'On the replay timeline',
    shortcuts: [
      { does: 'A step back or on', keys: ['←', 'or', '→'] },
      { does: 'A leap back or on', keys: ['Page Down', 'or', 'Page Up'] },
      { does: 'To the start', keys: ['Home'] },
      { does: 'Back to live', keys: ['End'] },
    ],
  },
];
