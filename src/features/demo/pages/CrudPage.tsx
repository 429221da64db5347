import DeleteOutlined from '@ant-design/icons/DeleteOutlined';
import EditOutlined from '@ant-design/icons/EditOutlined';
import SearchOutlined from '@ant-design/icons/SearchOutlined';
import { Button, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { newId } from '@/domain/ids';
import { nameOf, type Profile } from '@/domain/profile';
import { Form } from '@/features/demo/guide/Form';
import { Example, Guide, useSay } from '@/features/demo/guide/Guide';
import styles from '@/features/demo/guide/Guide.module.css';
import { useProfileForm } from '@/features/demo/guide/useProfileForm';
import { COLUMNS, sorted } from '@/features/demo/people/columns';
import { ProfileFields } from '@/features/demo/people/ProfileFields';
import { blankProfile, findPeople, PEOPLE } from '@/features/demo/samples/people';
import { formatCount } from '@/ui/numbers';
import { Confirm } from '@/ui/request/Confirm';
import { Dialog } from '@/ui/request/Dialog';
import { Empty } from '@/ui/states/States';
import type { Column, Sort } from '@/ui/table/columns';
import { DataRow, DataTable } from '@/ui/table/DataTable';

interface EditorProps {
  profile: Profile;
  onSave: (profile: Profile) => void;
  onClose: () => void;
}

function Editor({ profile, onSave, onClose }: EditorProps): ReactNode {
  const form = useProfileForm(profile);
  const save = (): void => {
    const checked = form.check();
    if (checked) onSave(checked);
  };
  return (
    <Dialog title={nameOf(profile) ? `Edit ${nameOf(profile)}` : 'New profile'} onClose={onClose}>
      <Form action="Save" aside={<Button onClick={onClose}>Cancel</Button>} onSubmit={save}>
        <ProfileFields form={form} names={['name', 'email', 'birthDate', 'city', 'occupation', 'status']} />
      </Form>
    </Dialog>
  );
}

function EditableList(): ReactNode {
  const say = useSay();
  const [people, setPeople] = useState(PEOPLE);
  const [text, setText] = useState('');
  const [sort, setSort] = useState<Sort>();
  const [editing, setEditing] = useState<Profile>();
  const [deleting, setDeleting] = useState<Profile>();
  const shown = sorted(findPeople(people, text), sort);

  function save(saved: Profile): void {
    const isNew = people.every(({ id }) => id !== saved.id);
    setPeople(isNew ? [saved, ...people] : people.map((person) => (person.id === saved.id ? saved : person)));
    // A search that does not find the newcomer would make it look as if nothing had been saved.
    if (isNew) setText('');
    setEditing(undefined);
    say(`Saved ${nameOf(saved)}`);
  }
  function remove(deleted: Profile): void {
    setPeople(people.filter((person) => person !== deleted));
    setDeleting(undefined);
    say(`Deleted ${nameOf(deleted)}`);
  }

  const actions: Column<Profile> = {
    key: 'actions',
    title: 'Actions',
    width: 116,
    cell: (person) => (
      <>
        <Button
          type="text"
          aria-label={`Edit ${nameOf(person)}`}
          icon={<EditOutlined />}
          onClick={() => setEditing(person)}
        />
        <Button
          type="text"
          aria-label={`Delete ${nameOf(person)}`}
          icon={<DeleteOutlined />}
          onClick={() => setDeleting(person)}
        />
      </>
    ),
  };
  // On a phone there is room for the name and the actions alone.
  const columns = [
    ...COLUMNS.map((column) => (column.key === 'name' ? column : { ...column, minor: true as const })),
    actions,
  ];
  const nobody = <Empty title="Nobody found">Try another search, or add a profile.</Empty>;
  return (
    <Example
      title="Profiles"
      uses="DataTable, Dialog, Confirm"
      flush
      footer={<span role="status">{formatCount(shown.length, 'profile')}</span>}
    >
      <div className={styles.toolbar}>
        <Input
          aria-label="Search the sample profiles"
          placeholder="Name, city or interest"
          prefix={<SearchOutlined aria-hidden />}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="primary" onClick={() => setEditing(blankProfile(newId()))}>
          New profile
        </Button>
      </div>
      <DataTable
        label="Sample profiles"
        columns={columns}
        sort={sort}
        onSort={setSort}
        placeholder={shown.length === 0 && nobody}
      >
        {shown.map((person) => (
          <DataRow key={person.id} columns={columns} row={person} />
        ))}
      </DataTable>
      {editing && <Editor profile={editing} onSave={save} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <Confirm
          title={`Delete ${nameOf(deleting)}?`}
          action="Delete"
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          This removes one profile from the sample list.
        </Confirm>
      )}
    </Example>
  );
}

export default function CrudPage(): ReactNode {
  return (
    <Guide>
      <EditableList />
    </Guide>
  );
}
