import PlusOutlined from '@ant-design/icons/PlusOutlined';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { RUNNING_STATUSES } from '@/domain/customer';
import { typedAmount } from '@/domain/money/amountRule';
import type { Package } from '@/domain/package';
import { is, isOneOf } from '@/domain/query';
import { capitalise } from '@/domain/text';
import { PACKAGE_RULES } from '@/domain/validation/deskRules';
import { missing } from '@/domain/validation/rules';
import { editOf } from '@/domain/write';
import { fieldsOf, type FormDefinition } from '@/records/definition';
import styles from '@/records/drawer/Section.module.css';
import { FormButton } from '@/records/form/FormButton';
import { numberField } from '@/records/form/numberField';
import { amountField } from '@/records/money/amountField';
import { CurrencyPrompt } from '@/records/money/CurrencyPrompt';
import { useWrite } from '@/records/useWrite';
import { useRows, useWindow } from '@/store/hooks';
import { rhythmInWords } from '@/ui/desk/terms';
import { TextInput } from '@/ui/form/inputs';
import { Facts } from '@/ui/layout/Facts';
import { Page } from '@/ui/layout/Page';
import { Panel } from '@/ui/layout/Panel';
import { AmountText } from '@/ui/money/AmountText';
import { formatCount } from '@/ui/numbers';
import { Awaited } from '@/ui/states/Awaited';
import { Notice } from '@/ui/states/Notice';
import { Empty } from '@/ui/states/States';
import { Tag } from '@/ui/tags/Tag';
import { creditRuleField, rhythmField } from './termFields';

function Slack({ values: { introductions, rhythmDays, termDays } }: { values: Package }): ReactNode {
  if (!termDays || !(introductions * rhythmDays + rhythmDays > termDays)) return null;
  return (
    <Notice tone="warning">
      At this rhythm the introductions take {formatCount(introductions * rhythmDays, 'day')}. With so little
      time to spare, customers will show as at risk even when served on time.
    </Notice>
  );
}

const PACKAGE: FormDefinition<Package> = {
  sections: [
    {
      fields: [
        fieldsOf<Package>()('name', 'Name', (props) => <TextInput {...props} autoFocus />, { wide: true }),
        { ...amountField<Package>('price', 'Price'), wide: true },
        numberField('introductions', 'Introductions'),
        numberField('termDays', 'Term', 'days'),
        rhythmField(),
        creditRuleField(),
      ],
    },
  ],
  rules: { ...PACKAGE_RULES, price: typedAmount },
  problems: (terms) => missing(terms, 'name'),
  creation: { title: 'Add a package', initial: () => ({ introductions: 6, termDays: 182, rhythmDays: 21 }) },
  Remarks: Slack,
};

function PackageCard({ row }: { row: Package }): ReactNode {
  const [submit] = useWrite();
  const where = [is('package', row.id), isOneOf('status', RUNNING_STATUSES)];
  const { total } = useWindow({ collection: 'customers', where, perPage: 1, counted: true });
  const action = row.retired ? 'Put on sale' : 'Stop selling';
  const toggle = (): Promise<boolean> =>
    submit(editOf('packages', row, { retired: !row.retired }), {
      label: `${action}: ${row.name}`,
      done: 'Saved',
    });
  const footer = (
    <>
      <span>{total !== undefined && formatCount(total, 'running contract')}</span>
      <span className={styles.buttons}>
        <Button type="text" onClick={() => void toggle()}>
          {action}
        </Button>
        <FormButton title="Edit the package" collection="packages" form={PACKAGE} row={row}>
          Edit
        </FormButton>
      </span>
    </>
  );
  return (
    <Panel
      title={row.name}
      aside={row.retired ? <Tag>Not on sale</Tag> : <Tag tone="good">On sale</Tag>}
      footer={footer}
    >
      <Facts
        facts={[
          { label: 'Price', value: row.price > 0 && <AmountText amount={row.price} /> },
          { label: 'Introductions', value: row.introductions },
          { label: 'Term', value: formatCount(row.termDays, 'day') },
          { label: 'Rhythm', value: capitalise(rhythmInWords(row.rhythmDays)) },
          { label: 'Credit used at', value: capitalise(row.creditRule) },
        ]}
      />
    </Panel>
  );
}

export default function PackagesPage(): ReactNode {
  const { rows, failure } = useRows({ collection: 'packages', sort: ['retired', 'name'], perPage: 200 });
  return (
    <Page
      title="Packages"
      description="What you sell. A sale copies the price and the terms, so a change here leaves contracts as they are."
      actions={
        <FormButton
          title="Add a package"
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          collection="packages"
          form={PACKAGE}
        />
      }
    >
      <CurrencyPrompt />
      {!rows && <Awaited what="The packages" failure={failure} />}
      {rows?.length === 0 && (
        <Panel>
          <Empty title="No packages yet">
            A common one is 6 introductions in half a year, one every 21 days.
          </Empty>
        </Panel>
      )}
      <div className={styles.packages}>
        {rows?.map((row) => (
          <PackageCard key={row.id} row={row} />
        ))}
      </div>
    </Page>
  );
}
