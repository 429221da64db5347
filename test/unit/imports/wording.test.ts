import { FIELDS } from '@/domain/imports/fields';
import { fieldNamed } from '@/domain/imports/headers';
import { IMPORT_KINDS } from '@/domain/imports/table';
import { draftOf, planOf } from './planning';

test.each(IMPORT_KINDS)('no header of %s stands for two fields', (kind) => {
  const meanings = Object.entries(FIELDS[kind]).flatMap(([field, { headers }]) =>
    [field, ...headers.split(',')].filter(Boolean).map((header) => ({ header, field })),
  );
  expect(meanings.filter(({ header, field }) => fieldNamed(kind, header) !== field)).toEqual([]);
});

test.each([
  ['Client #,Full name,Cell #\n7,Ada,1', ['ref', 'name', 'phone']],
  ['Member No.,Member,Email (work)\n7,Ada,a', ['ref', 'name', 'email']],
  ['N° client,Tel. privat\n7,1', ['ref', 'phone']],
  ['Client,Full name\n7,Ada', ['custom', 'name']],
  ['Kunde,Vorname,Anrede\n7,Ada,Frau', ['custom', 'firstName', 'gender']],
  ['Name,Anrede,Geschlecht\nAda,Frau,d', ['name', 'custom', 'gender']],
  ['Name,Anrede\nAda,Liebe Ada', ['name', 'custom']],
  ['Name,Intros purchased,Used intros,Intros remaining\nAda,6,2,4', ['name', 'granted', 'used', 'owed']],
  ['Name,Vermittlungen gesamt,Offene Vorschläge\nAda,6,4', ['name', 'granted', 'owed']],
])('the columns of %j', (csv, targets) => {
  expect(draftOf('customers', csv).columns.map(({ target }) => target)).toEqual(targets);
});

test('a balance under a header that we do not know is pointed out', () => {
  expect(planOf('customers', 'Name,Tokens,Price\nAda,6,4500').warnings).toEqual([
    'Line 1: found no column for the introductions granted or owed. If it is "Tokens", say so.',
  ]);
});

test.each([
  ['Smoker', 'Yes, socially', { smoking: 'sometimes' }],
  ['Smoker', 'Ex-smoker', { smoking: 'no' }],
  ['Kids', 'Yes - 2 boys', { children: 'yes' }],
  ['Kids', '2 daughters', { children: 'yes' }],
  ['Wants kids', 'No (has three)', { wantsChildren: 'no' }],
  ['Wants kids', 'No, but open to it', {}],
  ['Looking for', 'Men only', { seeking: ['man'] }],
  ['Civilité', 'Mme', { gender: 'woman' }],
  ['Height', '5 6', { heightCm: 168 }],
  ['Status', 'On hold', { status: 'paused' }],
  ['Langues', 'français et allemand', { languages: ['français', 'allemand'] }],
  ['Phone', '0151 / 23456701', { phone: '+4915123456701' }],
  [
    'Phone',
    '0151 23456701 / 030 23125001',
    { phone: '+4915123456701', custom: { 'Phone (more)': '030 23125001' } },
  ],
])('%s: %s', (header, cell, fields) => {
  expect(planOf('profiles', `Name;${header}\nAda;${cell}`).values).toEqual([
    { id: expect.any(String), name: 'Ada', ...fields },
  ]);
});
