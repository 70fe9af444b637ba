import { defineServer, defineTool } from '@kb/server-kit';
import { z } from 'zod';

const message = z.object({ text: z.string() });

export const echoServer = defineServer({
  name: 'echo',
  version: '1.0.0',
  summary: 'the tool of the bare server, on the kit',
  sensitivity: 'normal',
  settings: {},
  open: () => ({ deps: {} }),
  tools: [
    defineTool({
      name: 'echo',
      title: 'Echo',
      description: 'Gives back its text.',
      effect: 'read',
      scope: 'notes',
      input: message,
      output: message,
      run: (input) => input,
      render: ({ text }) => text,
    }),
  ],
});
