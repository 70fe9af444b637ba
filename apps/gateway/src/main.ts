import { runService } from '@kb/runtime';
import { gateway } from './service.ts';

await runService(gateway);
