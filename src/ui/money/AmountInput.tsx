import { Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { type Amount, formatAmount, groupedText } from '@/domain/money/amount';
import type { TypedAmount } from '@/domain/money/amountRule';
import { readAmount } from '@/domain/money/readAmount';
import type { ControlProps } from '@/ui/form/Field';
import styles from '@/ui/form/Form.module.css';
import { useAutoFocus } from '@/ui/form/useAutoFocus';
import { useCurrency } from './currency';

interface Props extends ControlProps<TypedAmount> {
  /** What holds when it is left empty. With this, 0 is an amount of its own and is shown. */
  otherwise?: Amount;
  autoFocus?: boolean;
}

/** Takes any usual spelling, and says back beside it how that was read. */
export function AmountInput({ value, onChange, otherwise, ...input }: Props): ReactNode {
  const currency = useCurrency();
  const [typed, setTyped] = useState<string>();
  const ref = useAutoFocus(input.autoFocus);
  const isAmount = typeof value === 'number';
  const stored = isAmount && (value !== 0 || otherwise !== undefined) ? groupedText(value, currency) : '';
  const usual = otherwise ? groupedText(otherwise, currency) : undefined;
  return (
    <Input
      {...input}
      ref={ref}
      autoComplete="off"
      inputMode="decimal"
      // Without a currency, nobody knows how many decimals a typed amount has.
      disabled={input.disabled || !currency}
      placeholder={currency ? usual : 'No currency chosen'}
      suffix={
        <span className={styles.aside}>{typed && isAmount ? formatAmount(value, currency) : currency}</span>
      }
      value={typed ?? (typeof value === 'object' ? value.typed : stored)}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value: text } }) => {
        setTyped(text);
        const reading = readAmount(text, currency);
        if ('amount' in reading) onChange(reading.amount);
        else onChange(text.trim() ? { typed: text, ...reading } : '');
      }}
    />
  );
}
