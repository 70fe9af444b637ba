import { runService } from '@kb/runtime';
import { assistantService } from './service.ts';

await runService(assistantService);
