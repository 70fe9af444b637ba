import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,e2e,skills}/**/*.test.ts'],
    exclude: ['**/node_modules', '**/*.{live,deploy}.test.ts'],
    // Generous, because tests start real processes and none of them asserts on time.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    globalSetup: ['packages/testkit/src/scratch.ts'],
  },
});
