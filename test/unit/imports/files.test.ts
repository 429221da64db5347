import { randomBytes } from 'node:crypto';
import { strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/universal';
import { fileOf } from '@/domain/exports/file';
import { readTable, refuseOversize } from '@/domain/imports/file';
import { FILE_LIMITS } from '@/domain/imports/table';

const workbook = async () => {
  const born = { value: new Date('1985-04-03'), format: 'dd/mm/yyyy' };
  const people = [['Members'], [], ['Name', 'Birthday', 'Height'], ['Ada Sample', born, 1.68]];
  const file = await writeXlsxFile([
    { sheet: 'Read me', data: [['Kept by the office']] },
    { sheet: 'People', data: people },
  ]).toBlob();
  return new Uint8Array(await file.arrayBuffer());
};

test('a workbook gives the sheet that has the header, with its dates as written', async () => {
  expect(await readTable('profiles', await workbook())).toMatchObject({
    parts: [{ sheet: 'People' }],
    rows: [{ line: 4, cells: ['Ada Sample', '1985-04-03', '1.68'] }],
  });
  await expect(readTable('profiles', await workbook(), { sheet: 'Other' })).rejects.toThrow(
    /only "Read me" and "People"/,
  );
});

test('a workbook that we write keeps text that XML cannot hold, or that looks like its escapes', async () => {
  const cells = ['a _x000D_ b', 'a\vb\nc 😀', 'a_x0041_x0042_'];
  const file = await fileOf([['name', 'bio', 'city'], cells], 'xlsx', 'profiles');
  expect((await readTable('profiles', new Uint8Array(await file.arrayBuffer()))).rows).toMatchObject([
    { cells },
  ]);
});

test.each(['1', 'true'])('a workbook with date1904="%s" counts its days from 1904', async (flag) => {
  const parts = unzipSync(await workbook());
  const edit = (name: string, from: RegExp, to: string) =>
    (parts[name] = strToU8(Buffer.from(parts[name]!).toString().replace(from, to)));
  edit('xl/workbook.xml', /(<workbookPr[^>]*>)|(?=<bookViews|<sheets)/, `<workbookPr date1904="${flag}"/>`);
  edit('xl/worksheets/sheet2.xml', /31140/, '29678');
  expect((await readTable('profiles', zipSync(parts))).rows[0]!.cells[1]).toBe('1985-04-03');
});

test('another encoding is refused until it is named', async () => {
  const bytes = Buffer.from('name\nJ\xf6rg O\x92Neil', 'latin1');
  await expect(readTable('profiles', bytes)).rejects.toThrow(/not UTF-8/);
  await expect(readTable('profiles', Buffer.from('name\nAda', 'utf16le'))).rejects.toThrow(/not UTF-8/);
  expect((await readTable('profiles', bytes, { encoding: 'windows-1252' })).rows[0]!.cells).toEqual([
    'Jörg O’Neil',
  ]);
});

test('files past the limits, and damaged ones, are refused', async () => {
  expect(() => refuseOversize('profiles', FILE_LIMITS.bytes + 1)).toThrow(/limit is 100 MB/);
  await expect(
    readTable('profiles', Buffer.from(`name\n${'a\n'.repeat(FILE_LIMITS.rows + 1)}`)),
  ).rejects.toThrow(/more than 500,000 rows/);
  await expect(readTable('profiles', (await workbook()).slice(0, 900))).rejects.toThrow(/damaged/);

  const swollen = Buffer.from(zipSync({ 'xl/sheet.xml': new Uint8Array(randomBytes(500_000)) }));
  const STATED_SIZE = 24;
  swollen.writeUInt32LE(FILE_LIMITS.unpackedBytes + 1, swollen.lastIndexOf('PK\x01\x02') + STATED_SIZE);
  await expect(readTable('profiles', swollen)).rejects.toThrow(/unpacks to 401 MB/);
});

test('cells in the far corner of a sheet are not spread out in memory', async () => {
  const withStrays = async (count: number) => {
    const parts = unzipSync(await workbook());
    const name = 'xl/worksheets/sheet2.xml';
    const strays = Array.from({ length: count }, (_, n) => 400_000 + n)
      .map((row) => `<row r="${row}"><c r="XFD${row}"><v>1</v></c></row>`)
      .join('');
    parts[name] = strToU8(Buffer.from(parts[name]!).toString().replace('</sheetData>', `${strays}$&`));
    return readTable('profiles', zipSync(parts));
  };
  expect((await withStrays(1)).rows.map(({ line }) => line)).toEqual([4, 400_000]);
  await expect(withStrays(4000)).rejects.toThrow(/"People" has too many cells/);
});
