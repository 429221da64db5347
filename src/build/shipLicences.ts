// The bundles hold their libraries, so each bundle's folder gets the licences of those in it.
import path from 'node:path';
import { LicenseWebpackPlugin } from 'license-webpack-plugin';
import type { WebpackPluginInstance } from 'webpack';

const PLACES = 'Place names and coordinates are from GeoNames (https://www.geonames.org), under CC BY 4.0.';

/** `copied` names the packages whose files or data the build puts beside a bundle, without bundling their code. */
export const shipLicences = (...copied: string[]): WebpackPluginInstance =>
  new LicenseWebpackPlugin({
    outputFilename: 'licences.txt',
    perChunkOutput: false,
    additionalModules: copied.map((name) => ({
      name,
      directory: path.resolve(__dirname, '../../node_modules', name),
    })),
    // A few packages name their licence and hold no text of it.
    handleMissingLicenseText: (_, licence) => `See https://spdx.org/licenses/${licence}.html`,
    // A folder inside libphonenumber-js, which is listed itself.
    excludedPackageTest: (name) => name === 'libphonenumber-js/min',
    stats: { warnings: false },
    renderLicenses: (libraries) =>
      [
        PLACES,
        ...libraries
          .map(({ name, licenseId, licenseText }) => `${name} (${licenseId})\n\n${licenseText}`)
          .sort(),
      ].join(`\n\n${'-'.repeat(80)}\n\n`),
  }) as unknown as WebpackPluginInstance;
