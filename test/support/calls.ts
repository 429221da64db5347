import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { openPage } from './browser';
import { ROOT } from './server';

/** Every request of the watched pages that the server accepted, as `METHOD /path?query`. */
export const callsMade: string[] = [];

export async function openWatchedPage(...args: Parameters<typeof openPage>) {
  const [url, options] = args;
  const page = await openPage(new URL('/config.json', url).href, options);
  const note = (method: string, address: string) =>
    callsMade.push(`${method} ${address.replace(/^http:..[^/]+/, '')}`);
  page
    .context()
    .on('response', (reply) => reply.status() < 400 && note(reply.request().method(), reply.url()));
  page.on('download', (download) => download.url().startsWith('http') && note('GET', download.url()));
  await page.goto(url);
  return page;
}

/** The calls that these sections of docs/calls.md list, and that no watched page has made. */
function callsNotMade(...sections: string[]): string[] {
  const manual = readFileSync(path.join(ROOT, 'docs/calls.md'), 'utf8').split(/^## /m);
  const listed = sections.flatMap((title) =>
    manual.find((text) => text.startsWith(`${title}\n`))!.match(/(?<=^\| `)[A-Z]+ [^`]+/gm)!,
  );
  const wasMade = (call: string) =>
    callsMade.some((made) => RegExp(`^${call.replace(/{\w+}/g, '[^/?]+')}(\\?|$)`).test(made));
  return listed.filter((call) => !wasMade(call));
}

/**
 * Gives a `test` for a file whose tests, between them, make every call that these sections list. That is checked
 * once all of them have passed, in whatever order, and so not in a run of only some.
 */
export function testCovering(...sections: string[]) {
  let notPassed = 0;
  afterAll(() => {
    if (notPassed === 0) expect(callsNotMade(...sections)).toEqual([]);
  });
  return (name: string, run: () => Promise<void>) => {
    notPassed += 1;
    test(name, async () => {
      await run();
      notPassed -= 1;
    });
  };
}

type Scope = Pick<Page, 'getByLabel' | 'getByRole' | 'getByText'>;

export const press = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true }).click();

export const seeText = (scope: Scope, text: string | RegExp) => scope.getByText(text).first().waitFor();

/** Fills in fields by their labels, then presses the button. */
export async function submit(scope: Scope, button: string, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields))
    await scope.getByLabel(label, { exact: true }).fill(value);
  await press(scope, button);
}

/** Picks from one of antd's selects. */
export async function choose(page: Page, label: string, option: string) {
  const select = page.getByRole('combobox', { name: label, exact: true });
  await select.click();
  if (await select.isEditable()) await select.fill(option);
  await page.locator('.ant-select-dropdown:visible').getByTitle(option, { exact: true }).click();
}

export const newPassword = (password: string) => ({ 'New password': password, 'Repeat it': password });
