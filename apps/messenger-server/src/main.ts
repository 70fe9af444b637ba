import { runServer } from '@kb/server-kit';
import { messengerServer } from './server.ts';

await runServer(messengerServer);
