import { runServer } from '@kb/server-kit';
import { hrServer } from './server.ts';

await runServer(hrServer);
