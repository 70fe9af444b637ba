import { fileURLToPath } from 'node:url';
import { defineConfig } from 'rolldown';

/** Bundled like the product's own services, so that none of them has an edge. */
export default defineConfig({
  cwd: fileURLToPath(new URL('.', import.meta.url)),
  input: ['src/servers/bare.ts', 'src/servers/echo.ts'],
  platform: 'node',
  output: { dir: 'dist', cleanDir: true },
});
