import HtmlPlugin from 'html-webpack-plugin';
import { Compilation, type Compiler, sources } from 'webpack';
import { type BuildInfo, SHELL } from '@/protocol/builds';

/** Names the build in its page and in `builds/`, by which an open screen learns that there is a newer one. */
export function nameTheBuild(compiler: Compiler): void {
  const timestamp = Date.now();
  const build: BuildInfo = { id: timestamp.toString(36), timestamp };
  compiler.hooks.thisCompilation.tap('nameTheBuild', (compilation) => {
    HtmlPlugin.getCompilationHooks(compilation).alterAssetTagGroups.tap('nameTheBuild', (page) => {
      page.headTags.push(HtmlPlugin.createHtmlTagObject('meta', { name: SHELL.buildTag, content: build.id }));
      return page;
    });
    compilation.hooks.processAssets.tap(
      { name: 'nameTheBuild', stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL },
      () => {
        for (const address of [SHELL.latestBuild, SHELL.buildMeta(build.id)]) {
          compilation.emitAsset(address.slice(1), new sources.RawSource(JSON.stringify(build)));
        }
      },
    );
  });
}
