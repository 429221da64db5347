import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { CONTRACT_FILE } from '@/domain/money/rules';
import type { Sale } from '@/domain/money/records';
import { isPendingFile } from '@/domain/outbox';
import { editOf } from '@/domain/write';
import { useWrite } from '@/records/useWrite';
import { useAppDispatch } from '@/store/hooks';
import { downloadFile } from '@/ui/download';
import { AskFirst } from '@/ui/request/AskFirst';
import { FileButton } from '@/ui/request/FileButton';
import { Inline } from '@/ui/request/Layouts';

const { types, megabytes } = CONTRACT_FILE;

export function ContractFile({ sale }: { sale: Sale }): ReactNode {
  const { id: record, contract: name, soldOn } = sale;
  const [write, { isLoading }] = useWrite();
  const dispatch = useAppDispatch();
  const { message } = App.useApp();

  function attach(file: File): void {
    if (!types.includes(file.type)) return void message.error('The contract must be a PDF or a photo.');
    if (file.size > megabytes * 2 ** 20)
      return void message.error(`The contract must be at most ${megabytes} MB.`);
    // A scan's own name often holds the customer's, and the stored name is part of the file's address.
    const contract = new File([file], `contract.${file.type.split('/')[1]}`, { type: file.type });
    void write(
      { kind: 'update', collection: 'sales', record, values: { contract }, expected: {} },
      { label: 'Attach a contract', done: 'The contract is attached' },
    );
  }
  const save = (): void =>
    void dispatch((_, __, { gateway }) => gateway.file({ collection: 'sales', record, name })).then(
      (file) => downloadFile(file, `contract-${soldOn}${/\.\w+$/.exec(name)?.[0] ?? ''}`),
      (failure: Error) => message.error(`The contract could not be fetched. ${failure.message}`),
    );
  const remove = (): Promise<boolean> =>
    write(editOf('sales', sale, { contract: '' }), {
      label: 'Remove a contract',
      done: 'The contract is removed',
    });

  if (!name)
    return (
      <FileButton
        label="Attach the signed contract"
        accept={types.join()}
        loading={isLoading}
        onFile={attach}
      />
    );
  if (isPendingFile(name)) return 'The signed contract waits on this device.';
  return (
    <Inline>
      <Button onClick={save}>Download the contract</Button>
      <AskFirst
        question="Remove the signed contract?"
        consequence="The file is deleted."
        action="Remove it"
        onConfirm={remove}
      >
        <Button type="text" aria-label="Remove the contract">
          Remove
        </Button>
      </AskFirst>
    </Inline>
  );
}
