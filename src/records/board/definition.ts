import type { ComponentType } from 'react';
import type { CollectionName, Rows } from '@/domain/collections';
import type { Id } from '@/domain/ids';
import type { Query } from '@/domain/query';
import type { Status } from '@/ui/tags/Tag';

export interface FaceProps<Row> {
  row: Row;
  /** Opens the row. */
  href: string;
  /** The cards that were loaded with it, so that what they all need can be asked for at once. */
  batch: readonly Row[];
}

/** All that tells one board from another. */
export interface BoardDefinition<Name extends CollectionName, Stage extends Status> {
  stages: readonly Stage[];
  /** Where cards arrive by themselves, and not by being moved. */
  inbox: Stage;
  /** The rows of one column. Null while that is not known. */
  queryOf(stage: Stage): Query<Name> | null;
  stageOf(row: Rows[Name]): Stage | '';
  movesFrom(row: Rows[Name]): readonly Stage[];
  onMove(row: Rows[Name], to: Stage): void;
  linkTo(row: Rows[Name]): string;
  /** They name the card for a screen reader. */
  peopleOn(row: Rows[Name]): readonly [Id, Id?];
  Face: ComponentType<FaceProps<Rows[Name]>>;
}
