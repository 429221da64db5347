import { readdirSync, readFileSync } from 'node:fs';
import { THEMES } from '@/ui/theme/themes';

type Colour = number[];

function coloursIn(file: string, mode: string): Record<string, Colour> {
  const block = new RegExp(`\\[data-mode='${mode}'\\] \\{([^}]*)`).exec(readFileSync(file, 'utf8'))![1]!;
  const declarations = [...block.matchAll(/--([\w-]+): #(\w{6});/g)];
  return Object.fromEntries(declarations.map(([, name, hex]) => [name, [...Buffer.from(hex!, 'hex')]]));
}

function luminance(colour: Colour): number {
  const [red, green, blue] = colour.map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function contrast(a: Colour, b: Colour): number {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter! + 0.05) / (darker! + 0.05);
}

const tinted = (ground: Colour, ink: Colour): Colour =>
  ground.map((byte, index) => byte * 0.9 + ink[index]! * 0.1);

test('the folders, the start-up script and the menu name the same themes', () => {
  const names = THEMES.map(({ name }) => name);
  expect(readdirSync('public/themes').sort()).toEqual(names.toSorted());
  expect(readFileSync('public/theme.js', 'utf8').match(/(?<=')[a-z]+-[a-z]+(?='[,\]])/g)).toEqual(names);
});

describe.each(THEMES)('$name', ({ name }) => {
  test.each(['dark', 'light'])('meets AA contrast in %s mode, also on the tint of a tag', (mode) => {
    const colours = {
      ...coloursIn('src/ui/theme/tokens.css', mode),
      ...coloursIn(`public/themes/${name}/theme.css`, mode),
    };
    const inks = ['text', 'text-soft', 'accent', 'good', 'match', 'info', 'warning', 'danger'];
    const tooFaint = inks.flatMap((ink) =>
      ['canvas', 'surface', 'raised']
        .filter((ground) => contrast(colours[ink]!, tinted(colours[ground]!, colours[ink]!)) < 4.5)
        .map((ground) => `${ink} on ${ground}`),
    );
    expect(tooFaint).toEqual([]);
    expect(contrast(colours['on-accent']!, colours.accent!)).toBeGreaterThanOrEqual(4.5);
  });
});
