import { randomUUID } from 'node:crypto';
import { describeTicketContract } from '../testing/ticket-contract.ts';

describeTicketContract('The built-in system', {
  env: () => ({}),
  addPerson: async () => ({ id: randomUUID() }),
});
