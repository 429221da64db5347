import path from 'node:path';
import { createInterface } from 'node:readline';
import { type Driver, elementAt } from './browser';
import { underXvfb } from './underXvfb';

export function openChromium87(): Driver {
  // Debian's own Python, which is the one that has PyQt.
  const { child, stop } = underXvfb(['/usr/bin/python3', path.join(__dirname, 'chromium87.py')], {
    QT_QUICK_BACKEND: 'software',
    QT_XCB_GL_INTEGRATION: 'none',
    QTWEBENGINE_DISABLE_SANDBOX: '1',
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();

  async function send(...command: unknown[]) {
    child.stdin.write(`${JSON.stringify(command)}\n`);
    const { value, done } = await answers.next();
    if (done) throw new Error('Chromium 87 has ended. Is python3-pyqt5.qtwebengine installed?');
    return JSON.parse(value);
  }

  return {
    goto: (url) => send('goto', url),
    evaluate: (expression) => send('evaluate', expression),
    click: (xpath) => send('evaluate', `${elementAt(xpath)}.click()`),
    resize: (width, height) => send('resize', width, height),
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
    close: stop,
  };
}
