export type Span = readonly [start: number, end: number];

/** `pattern` is global, and captures no groups. With `matchAll`, the server's engine would compile it for each text. */
export function spansOf(text: string, pattern: RegExp): Span[] {
  const spans: Span[] = [];
  text.replace(pattern, (found, index: number) => {
    spans.push([index, index + found.length]);
    return '';
  });
  return spans;
}

export const covers = (outer: Span, inner: Span): boolean => outer[0] <= inner[0] && inner[1] <= outer[1];
