import { describeServerContract } from '@kb/testkit';
import { hrServer } from './server.ts';

describeServerContract(hrServer, {
  env: { HR_EXPORT_DIR: 'sample/hr' },
  sample: { tool: 'get_my_leave_balance', caller: { employeeNumber: 'E0100231' } },
});
