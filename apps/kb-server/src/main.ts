import { runServer } from '@kb/server-kit';
import { kbServer } from './server.ts';

await runServer(kbServer);
