import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, it, expect } from 'vitest';
import { freshClone, slow, startDemoBy } from './checkout.ts';
import { root } from './demo.ts';
import { follow, stepsOf } from './guide.ts';

const labs = readdirSync(join(root, 'docs/course')).filter((page) => /^\d/.test(page));
const [start, ...setUp] = stepsOf('docs/course/README.md');

async function openClassroom() {
  const clone = await freshClone();
  return { clone, demo: await startDemoBy(clone, start!.script) };
}
let classroom: ReturnType<typeof openClassroom> | undefined;
afterAll(async () => (await classroom)?.demo.stop());

it.for(labs)('the commands of %s do what it says', slow.options, async (page, context) => {
  slow.orSkip(context);
  const { clone, demo } = await (classroom ??= openClassroom());

  const printed = await follow(clone, [...setUp, ...stepsOf(`docs/course/${page}`)], demo.env);

  expect(printed.at(-1)).toContain(`Lab ${Number.parseInt(page)} passed`);
});
