import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../../support/eventually';
import { ROOT } from '../../support/server';

/** The little that every engine can be told to do. Elements are named by XPath. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

export interface DeskDriver extends Driver {
  type(xpath: string, text: string): Promise<unknown>;
  back(): Promise<unknown>;
}

export const button = (name: string) =>
  `//button[text()[normalize-space()="${name}"] or span[.="${name}"] or @aria-label="${name}"]`;
export const field = (label: string) =>
  `//*[@aria-label="${label}" or @id=//label[normalize-space()="${label}"]/@for]`;
export const text = (words: string) => `//body//*[text()[contains(., "${words}")]]`;
export const testId = (id: string, condition = 'true()') => `//*[@data-testid="${id}" and ${condition}]`;
export const connection = (state: string) => testId('connection-state', `@data-state="${state}"`);

export const elementAt = (xpath: string) =>
  `document.evaluate(${JSON.stringify(xpath)}, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue`;

/** Adds waiting to a driver. Screenshots go to `test/artifacts/engines`. */
export function browserOf<Of extends Driver>(engine: string, driver: Of) {
  const folder = path.join(ROOT, 'test/artifacts/engines');
  mkdirSync(folder, { recursive: true });

  const sees = (xpath: string) =>
    eventually(async () => {
      if (await driver.evaluate(`${elementAt(xpath)} !== null`)) return;
      const shown = await driver.evaluate('location.href + "\\n" + document.body.innerText.slice(0, 800)');
      throw new Error(`${engine} does not show ${xpath}, but:\n${shown}`);
    });

  return {
    ...driver,
    sees,
    async press(xpath: string) {
      // A click on a disabled button succeeds and does nothing. The deck's are so for a moment after each tap.
      await sees(`${xpath}[not(@disabled or @aria-disabled="true")]`);
      await eventually(() => driver.click(xpath));
    },
    /** Once its fonts and the animations that end are through, and painted. */
    async photograph(name: string) {
      const isStill = `document.fonts.status === 'loaded' && document.getAnimations().every(
        (motion) => motion.playState !== 'running' || !motion.timeline || motion.timeline !== document.timeline
          || motion.effect.getTiming().iterations === Infinity)`;
      await eventually(async () => expect(await driver.evaluate(isStill)).toBe(true));
      await driver.evaluate(`void requestAnimationFrame(() => requestAnimationFrame(() =>
        requestAnimationFrame(() => (document.body.dataset.painted = '${name}'))))`);
      await sees(`//body[@data-painted="${name}"]`);
      writeFileSync(path.join(folder, `${engine}-${name}.png`), await driver.screenshot());
    },
  };
}
