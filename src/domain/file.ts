import type { Id } from './ids';

/** A stored file, or one of the thumbnail sizes that its field offers. */
export interface FileRef {
  collection: 'profiles' | 'users' | 'applications' | 'sales';
  record: Id;
  name: string;
  thumb?: '96x96' | '480x600';
}

/** A file never changes under its name, so this names its bytes. */
export const fileKey = ({ collection, record, name, thumb }: FileRef): string =>
  `${collection}/${record}/${name}/${thumb ?? ''}`;
