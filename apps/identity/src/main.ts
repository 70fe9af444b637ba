import { runService } from '@kb/runtime';
import { identityService } from './service.ts';

await runService(identityService);
