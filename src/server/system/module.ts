import { mail } from '@/server/mail';
import { combine } from '@/server/module';
import { connections } from './connections';
import { durability } from './durability';
import { staticFiles } from './staticFiles';
import { serverStatus } from './status';

export default combine(connections, durability, serverStatus, mail, { routes: [staticFiles] });
