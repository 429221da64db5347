// WebKitGTK over plain WebDriver: the engine of Safari, on Linux.
import { eventually } from '../../support/eventually';
import { freePort } from '../../support/server';
import type { DeskDriver } from './browser';
import { underXvfb } from './underXvfb';

/** WebKit answers for a screenshot at its next paint, which a still page never makes. One faint pixel keeps it painting. */
const KEEP_PAINTING = `void ((pixel) => {
  pixel.style.cssText = 'position: fixed; inset: 0; z-index: 99999; width: 1px; height: 1px';
  pixel.animate({ backgroundColor: ['#0002', '#fff2'] }, { duration: 1000, iterations: Infinity });
})(document.documentElement.appendChild(document.createElement('div')))`;

export async function openWebKit(): Promise<DeskDriver> {
  const port = await freePort();
  const { stop } = underXvfb(['WebKitWebDriver', `--port=${port}`], {
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    // In this locale it reports a language that its own `Intl` refuses, which the cockpit must survive.
    LC_ALL: 'C.UTF-8',
  });

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    // A page that hangs never answers.
    const signal = AbortSignal.timeout(45_000);
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      signal,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await eventually(() => send('/status'));
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  const evaluate = (expression: string) =>
    send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  const element = async (xpath: string) =>
    `${session}/element/${Object.values(await send(`${session}/element`, { using: 'xpath', value: xpath }))[0]}`;

  return {
    evaluate,
    goto: (url) => send(`${session}/url`, { url }),
    back: () => send(`${session}/back`, {}),
    click: async (xpath) => send(`${await element(xpath)}/click`, {}),
    type: async (xpath, text) => send(`${await element(xpath)}/value`, { text }),
    resize: (width, height) => send(`${session}/window/rect`, { width, height }),
    async screenshot() {
      await evaluate(KEEP_PAINTING);
      const png = await send(`${session}/screenshot`);
      await evaluate('document.documentElement.lastChild.remove()');
      return Buffer.from(png, 'base64');
    },
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}
