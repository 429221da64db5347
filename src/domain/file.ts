import type { Id } from './ids';

/** A stored file, or one of the thumbnail sizes that its field offers. */
export interface FileRef {
  collection: 'profiles' | 'users';
  record: Id;
  name: string;
  thumb?: '96x96' | '480x600';
}
