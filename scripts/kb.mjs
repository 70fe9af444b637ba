// Loads the CLI into this process, since starting a second Node would slow every command.
import { existsSync } from 'node:fs';

const main = new URL('../apps/cli/dist/main.js', import.meta.url);
if (!existsSync(main)) {
  process.stderr.write('KB Assistant is not built yet. Run "npm run setup", or "npm start".\n');
  process.exit(1);
}
await import(main.href);
