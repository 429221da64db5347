import path from 'node:path';
import { Compilation, type Compiler, sources, WebpackError } from 'webpack';
import { MANUAL_FOLDER, renderManual } from './manual';

/** Puts the manual and the landing page's text among the app's files, where the service worker finds them. */
export function renderPayloads(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('renderPayloads', (compilation) => {
    compilation.hooks.processAssets.tap(
      { name: 'renderPayloads', stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL },
      () => {
        const { files, read, problems } = renderManual(compiler.context);
        for (const [address, content] of files) {
          compilation.emitAsset(address.slice(1), new sources.RawSource(content));
        }
        compilation.warnings.push(...problems.map((problem) => new WebpackError(problem)));
        // So that the development server follows edits, and new pages too.
        compilation.fileDependencies.addAll(read.map((file) => path.join(compiler.context, file)));
        compilation.contextDependencies.add(path.join(compiler.context, MANUAL_FOLDER));
      },
    );
  });
}
