import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { requireOrSkip } from '@kb/testkit';
import axe from 'axe-core';
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, type TestContext } from 'vitest';

const executablePath = process.env.KB_TEST_CHROMIUM ?? '/usr/bin/chromium';
export const hasChromium = existsSync(executablePath);

export interface Browser {
  page: Page;
  /** Fails on any axe finding, sideways scroll, script error or breach of the page's CSP so far. */
  inspect: (screen: string) => Promise<void>;
  /** From the assistant's first page, through the demo's picker, to the chat. */
  signIn: (origin: string, account: string) => Promise<void>;
  /** Types a message, and waits for the whole answer. */
  ask: (message: string) => Promise<void>;
}

/** With KB_TEST_SCREENSHOTS set to a folder, each screen that is inspected is saved there. */
export async function openBrowser(
  context: TestContext,
  options: BrowserContextOptions = {},
): Promise<Browser> {
  requireOrSkip(context, hasChromium, `needs Chromium at ${executablePath}, or KB_TEST_CHROMIUM`);
  const browser = await chromium.launch({ executablePath });
  context.onTestFinished(() => browser.close());
  const page = await browser.newPage({ reducedMotion: 'reduce', locale: 'en', ...options });

  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });

  return {
    page,
    async inspect(screen) {
      await page.waitForLoadState();
      await page.locator('.spin').first().waitFor({ state: 'detached' });
      const folder = process.env.KB_TEST_SCREENSHOTS;
      const name = `${options.locale}-${page.viewportSize()?.width}-${screen}.png`;
      if (folder) await page.screenshot({ path: join(folder, name), caret: 'initial' });

      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
      faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`));
      if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
        faults.push('the page scrolls sideways');
      expect.soft(faults.splice(0), screen).toEqual([]);
    },
    async signIn(origin, account) {
      await page.goto(origin);
      await page.click('a.primary');
      await page.click(`[value=${account}]`);
      await page.waitForSelector('.suggestions button');
    },
    async ask(message) {
      const earlier = await page.locator('.turn').count();
      await page.fill('.composer textarea', message);
      await page.press('.composer textarea', 'Enter');
      await page.locator('[aria-busy=false] .turn').nth(earlier).waitFor();
    },
  };
}
