import { NOTHING, readKept, writeKept } from '@/features/evenings/keptCard';

const kept = { card: { number: 7 }, clockOffsetMs: 5, marks: { seat: { decision: 'like' } } } as never;

const useStorage = (value: object) =>
  Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });

test('a card is read back as it was kept, and a damaged one as none', () => {
  let stored = '';
  useStorage({ getItem: () => stored, setItem: (_: string, text: string) => (stored = text) });
  writeKept('secret', kept);
  expect(readKept('secret')).toEqual(kept);
  stored = stored.slice(0, 20);
  expect(readKept('secret')).toEqual(NOTHING);
});

test('storage that refuses stops nothing', () => {
  const refuse = () => {
    throw new Error('Blocked');
  };
  useStorage({ getItem: refuse, setItem: refuse });
  writeKept('secret', kept);
  expect(readKept('secret')).toEqual(NOTHING);
});
