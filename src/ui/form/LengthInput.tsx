import { Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { type Length, lengthFigure, unitWord } from '@/domain/units';
import { useUnits } from '@/ui/units';
import type { ControlProps } from './Field';
import styles from './Form.module.css';
import { readTypedLength } from './typedLength';

/** Typed in the agency's units, and given as stored. What is no length is passed on as text, to be refused. */
export function LengthInput(props: ControlProps<number | string> & { length: Length }): ReactNode {
  const { length, value, onChange, ...wiring } = props;
  const units = useUnits();
  const [typed, setTyped] = useState<string>();
  const unit = unitWord(length, units);
  const shown = value && typeof value === 'number' ? lengthFigure(length, value, units) : value || '';
  return (
    <Input
      {...wiring}
      autoComplete="off"
      inputMode={unit ? 'numeric' : 'text'}
      placeholder={unit ? undefined : 'ft′in″'}
      suffix={unit || <span className={styles.aside}>{typed && typeof value === 'number' && shown}</span>}
      value={typed ?? shown}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value: text } }) => {
        setTyped(text);
        // A bare number would be taken for centimetres.
        const unread = !unit && Number(text) ? `${text.trim()}″` : text;
        onChange(readTypedLength(length, text, units) ?? unread);
      }}
    />
  );
}
