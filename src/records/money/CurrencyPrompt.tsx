import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { OWNERS } from '@/domain/account';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useAppSelector, useMay } from '@/store/hooks';
import { selectAgency } from '@/store/selectors';
import { ChoiceInput } from '@/ui/form/inputs';
import { CURRENCY_CHOICES } from '@/ui/money/currencyChoices';
import { Inline, Stack } from '@/ui/request/Layouts';
import { Notice } from '@/ui/states/Notice';

const PICKER_WIDTH = { width: 260 };

/** Asks for the currency where amounts are about to be typed. Nothing, once there is one. */
export function CurrencyPrompt(): ReactNode {
  const [agency, isOwner] = [useAppSelector(selectAgency), useMay(OWNERS)];
  const [currency, setCurrency] = useState('');
  const [write, { isLoading }] = useWrite();
  if (!agency || agency.currency) return null;
  if (!isOwner)
    return <Notice tone="info">To enter amounts, ask an owner to choose the agency’s currency.</Notice>;
  const choose = (): void =>
    void write(editOf('agency', agency, { currency }), { label: 'Choose the currency', done: 'Saved' });
  return (
    <Stack>
      <Notice tone="info">
        To enter amounts, choose the agency’s currency. It cannot be changed after the first sale with a
        price.
      </Notice>
      <Inline>
        <div style={PICKER_WIDTH}>
          <ChoiceInput
            aria-label="Currency"
            required
            choices={CURRENCY_CHOICES}
            value={currency}
            onChange={setCurrency}
          />
        </div>
        <Button disabled={!currency} loading={isLoading} onClick={choose}>
          Use this currency
        </Button>
      </Inline>
    </Stack>
  );
}
