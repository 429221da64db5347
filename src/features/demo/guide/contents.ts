type GuideEntry = readonly [path: string, title: string, description: string];

export const CONTENTS: Record<string, readonly GuideEntry[]> = {
  Layout: [
    ['blocks', 'Blocks', 'The pieces that home and a customer’s page are put together from.'],
    ['panel', 'Panels', 'Ways to group what belongs together, and to fold away what does not.'],
    ['overlay', 'Overlays', 'A drawer keeps the list in sight. A dialog asks one thing.'],
    ['menu', 'Menus and steps', 'The menu styles, and a flow in four steps.'],
  ],
  Forms: [
    ['button', 'Buttons', 'One primary button to a view, named by what it does.'],
    [
      'input',
      'Inputs',
      'Each control gives the value that a record stores. Empty means unknown, never “no”.',
    ],
    ['formlayout', 'Form layouts', 'Fields stand side by side where there is room, and stack on a phone.'],
    [
      'floatlabel',
      'Floating labels',
      'For short forms: the label rests in its field until there is an answer.',
    ],
    [
      'invalidstate',
      'Invalid states',
      'These problems come from the rules that the server applies. Mend them.',
    ],
    ['file', 'Files', 'Files are read in this browser. Nothing is uploaded.'],
  ],
  Data: [
    ['table', 'Tables', 'Filter, sort, page and the open record are in the address, so Back works.'],
    ['list', 'Lists', 'For a few people with something to do about each.'],
    ['tree', 'Trees', 'For what nests, such as each matchmaker’s customers.'],
    ['chart', 'Charts', 'A counter has one colour everywhere, and charts follow the theme.'],
    ['messages', 'Messages', 'Say what happened and what to do next. Colour is never the only signal.'],
    ['misc', 'Colours and tags', 'The small parts: colours, statuses, people, times and progress.'],
  ],
  Pages: [
    ['pages/crud', 'Edit a list', 'Add, edit, delete and search. Changes last until you leave the page.'],
    ['pages/timeline', 'Timeline', 'One customer’s story, as the log tells it.'],
    ['pages/empty', 'Empty states', 'What a list shows when it has no rows, and the way on from there.'],
    ['pages/landing', 'Landing page', ''],
  ],
};
