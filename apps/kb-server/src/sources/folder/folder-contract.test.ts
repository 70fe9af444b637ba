import { rm, writeFile } from 'node:fs/promises';
import { scratchFolder } from '@kb/testkit';
import { describeSourceContract } from '../source-contract.ts';

const folder = scratchFolder();
const readers = new Set<string>();
const saveReaders = () => writeFile(`${folder}/.access.yaml`, `readers: [${[...readers].join()}]`);
let count = 0;

describeSourceContract('A folder', {
  env: () => ({ KB_DOCS_DIR: folder }),
  put: (name, text) => writeFile(`${folder}/${name}.md`, text),
  remove: (name) => rm(`${folder}/${name}.md`),
  async addReader() {
    const group = `team${count++}`;
    readers.add(group);
    await saveReaders();
    return { reader: { groups: [group] }, revoke: () => (readers.delete(group), saveReaders()) };
  },
});
