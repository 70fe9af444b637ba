import { runServer } from '@kb/server-kit';
import { itTicketServer } from './server.ts';

await runServer(itTicketServer);
