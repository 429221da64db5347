// The artwork is Open Peeps by Pablo Stanley (CC0 1.0), put together by DiceBear (MIT).
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createAvatar } from '@dicebear/core';
import * as openPeeps from '@dicebear/open-peeps';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { Random } from '@/cli/sample/random';
import { lookOf, type Sitter } from './look';

const WIDTH = 320;
/** Head and shoulders, in the 4:5 of a card. */
const FRAME = 'viewBox="44 -60 656 820"';
const BACKGROUNDS = ['f6e3d4', 'f9edc9', 'dcebdc', 'd9e8f2', 'e6dff2', 'f5dde1', 'e8e4dc'];

let renderer: Promise<void> | undefined;

/** A PNG, since a profile's photo cannot be an SVG. */
export async function portraitOf(sitter: Sitter): Promise<File> {
  await (renderer ??= initWasm(readFile(path.join(__dirname, 'resvg.wasm'))));
  // Drawing blocks this process, so the requests that are ready leave first.
  await setImmediate();
  const look = lookOf(sitter, new Date().getFullYear());
  const drawing = createAvatar(openPeeps, { ...look, seed: sitter.id, clip: false }).toString();
  const svg = new Resvg(drawing.replace(/viewBox="[^"]*"/, FRAME), {
    fitTo: { mode: 'width', value: WIDTH },
    background: `#${new Random(sitter.id).pick(BACKGROUNDS)}`,
  });
  const image = svg.render();
  const png = new Uint8Array(image.asPng());
  image.free();
  svg.free();
  return new File([png], 'portrait.png', { type: 'image/png' });
}
