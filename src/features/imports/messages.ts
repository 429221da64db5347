// What the wizard and its worker say to each other. The rows stay in the worker; the page gets summaries.
import type { Id } from '@/domain/ids';
import type { Choices, Column } from '@/domain/imports/columns';
import type { FileOptions } from '@/domain/imports/file';
import type { ImportCalls } from '@/domain/imports/requests';
import type { ImportKind } from '@/domain/imports/table';

export interface Source extends FileOptions {
  kind: ImportKind;
  file: File;
}

export interface Layout {
  rows: number;
  columns: Column[];
  /** The sheets that were read, and all that there are. */
  sheetsRead: string[];
  sheets: string[];
  /** The columns that the file still needs, in words. */
  missing?: string;
  mayHoldErased: boolean;
}

export type Group = 'created' | 'updated' | 'skipped' | 'warnings';

export interface Summary {
  groups: Record<Group, { count: number; first: { place: string; who: string; text: string }[] }>;
  /** The rows of which nothing was or would be stored. */
  skippedFile?: Blob;
  stopped: boolean;
  id?: Id;
}

export type Task =
  { task: 'open'; source: Source } | { task: 'choose'; choices: Choices } | { task: 'preview' | 'run' };

export interface Progress {
  done: number;
  total: number;
}

export interface Problem {
  message: string;
  isEncoding?: boolean;
}

export type TaskResult = { value: unknown } | { problem: Problem };

export type ToWorker = Task | { task: 'stop' };

/** Only the page is signed in, so it makes the worker's requests, and answers each on the port sent with it. */
export type FromWorker =
  TaskResult | { progress: Progress } | { request: { name: keyof ImportCalls; body: object } };

export const unitOf = (kind: ImportKind | undefined, count: number): string =>
  `${kind === 'photos' ? 'file' : 'row'}${count === 1 ? '' : 's'}`;
