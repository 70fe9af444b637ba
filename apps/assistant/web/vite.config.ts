import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // The Markdown parser's browser build decodes entities through innerHTML, which the page's
  // Content-Security-Policy forbids. Its worker build does not.
  resolve: { conditions: ['worker', ...defaultClientConditions] },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The page takes only words from @kb/agent's index. The rest of it needs Node, so must not load.
    rolldownOptions: { experimental: { lazyBarrel: true } },
  },
  logLevel: 'warn',
});
