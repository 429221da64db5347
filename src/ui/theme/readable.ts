const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** WCAG's relative luminance. */
function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** It gives a contrast of 4.5 against the canvas of every light theme. */
const LIGHTEST = 0.15;

/** An agency's `#rrggbb`, darkened as far as it takes to read as text on a light page, and under white text. */
export function readable(colour: string): string {
  let channels = channelsOf(colour);
  while (luminance(channels) > LIGHTEST) channels = channels.map((channel) => Math.floor(channel * 0.96));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
