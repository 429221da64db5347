import type { Id } from '@/domain/ids';
import type { Instant } from '@/domain/time';
import type { ImportKind } from './table';

/** One file that changed something. Its id is the `batch` of its events. */
export interface Import {
  id: Id;
  created: Instant;
  kind: ImportKind;
  fileName: string;
  by: Id;
  /** One that was cut off stays `started`. One that is `partly undone` can be undone again. */
  status: 'started' | 'stopped' | 'done' | 'partly undone' | 'undone';
  added: number;
  changed: number;
  skipped: number;
  /** Stands for the file's headers. The next file with the same ones gets the same `targets`. */
  layout: Id;
  targets: Record<string, string>;
}
