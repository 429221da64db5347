import { readable } from '@/ui/theme/readable';

test('a dark brand colour stays as it is, and a pale one is darkened in its hue', () => {
  expect(readable('#336699')).toBe('#336699');
  expect(readable('#ffff00')).toMatch(/^#([67].)\1(?:00)$/);
});
