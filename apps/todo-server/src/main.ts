import { runServer } from '@kb/server-kit';
import { todoServer } from './server.ts';

await runServer(todoServer);
