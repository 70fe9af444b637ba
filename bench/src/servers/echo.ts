import { runServer } from '@kb/server-kit';
import { echoServer } from './echo-server.ts';

await runServer(echoServer);
