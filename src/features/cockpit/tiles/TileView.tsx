import type { ReactNode } from 'react';
import type { Board } from '@/domain/cockpit/board';
import { keyOf, type Tile } from '@/domain/cockpit/tile';
import { ChartTile } from './ChartTile';
import { Desk } from './Desk';
import { Funnel } from './Funnel';
import { HeatMap } from './HeatMap';
import { NumberTile } from './NumberTile';
import { SplitTile } from './SplitTile';
import { titleOf } from './words';

export function TileView({ tile, board }: { tile: Tile; board: Board | undefined }): ReactNode {
  const reading = board?.readings[keyOf(tile)];
  switch (tile.form) {
    case 'number':
      return <NumberTile tile={tile} reading={reading} />;
    case 'split':
      return <SplitTile tile={tile} parts={reading?.parts} />;
    case 'heat':
      return <HeatMap title={titleOf(tile)} />;
    case 'funnel':
      return <Funnel title={titleOf(tile)} outcomes={board?.outcomes} />;
    case 'desk':
      return <Desk title={titleOf(tile)} figures={board} />;
    default:
      return <ChartTile tile={tile} bars={reading?.bars} />;
  }
}
