import { REWRITE } from '@/domain/privacy/rewrite';
import type { TestServer } from './server';

/** Makes the database too large to be rewritten while an erasure waits. A rewrite makes it small again. */
export const enlargeFile = ({ admin }: TestServer) =>
  admin.sql.run(`CREATE TABLE ballast AS SELECT zeroblob(${REWRITE.atOnceBytes}); DROP TABLE ballast`);
