// PocketBase holds no time zones, and takes a name that the system lacks for UTC. So the build writes IANA's
// data, which moment-timezone carries, in the format that Go reads: TZif files (RFC 8536) in a stored zip.
import { zipSync } from 'fflate';
import moment from 'moment-timezone';
import { type Compiler, sources } from 'webpack';

const LAST_CHANGE_MS = Date.UTC(2100, 0);

function header(transitions: number, types: number): Buffer {
  const bytes = Buffer.alloc(44);
  bytes.write('TZif2');
  bytes.writeUInt32BE(transitions, 32);
  bytes.writeUInt32BE(types, 36);
  // One empty abbreviation serves every type.
  bytes.writeUInt32BE(1, 40);
  return bytes;
}

/** A zone's `offsets[n]`, in minutes west of UTC, holds until `untils[n]`. */
function tzif({ untils, offsets }: moment.MomentZone): Buffer {
  const changes = untils.filter((until) => until < LAST_CHANGE_MS);
  // The first type is for the time before any change, and Go wants no change to use it.
  const later = [...new Set(offsets.slice(1))];
  const types = [...offsets.slice(0, 1), ...later];

  const times = Buffer.alloc(changes.length * 8);
  changes.forEach((until, index) => times.writeBigInt64BE(BigInt(Math.round(until / 1000)), index * 8));
  const typeAfterEach = offsets.slice(1, changes.length + 1).map((offset) => later.indexOf(offset) + 1);
  const records = Buffer.alloc(types.length * 6 + 1);
  types.forEach((offset, index) => records.writeInt32BE(Math.round(-offset * 60), index * 6));

  const emptyVersion1 = [header(0, 1), Buffer.alloc(7)];
  const version2 = [header(changes.length, types.length), times, Buffer.from(typeAfterEach), records];
  return Buffer.concat([...emptyVersion1, ...version2, Buffer.from('\n\n')]);
}

export function shipTimeZones(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('shipTimeZones', (compilation) => {
    const files = moment.tz
      .names()
      .map((name) => [name, tzif(moment.tz.zone(name) as moment.MomentZone)] as const);
    const zip = zipSync(Object.fromEntries(files), { level: 0 });
    compilation.emitAsset('zoneinfo.zip', new sources.RawSource(Buffer.from(zip)));
  });
}
