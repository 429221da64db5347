import { combine } from '@/server/module';
import { connections } from './connections';
import { staticFiles } from './staticFiles';
import { serverStatus } from './status';

export default combine(connections, serverStatus, { routes: [staticFiles] });
