import SearchOutlined from '@ant-design/icons/SearchOutlined';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { owed } from '@/domain/customer';
import { SEARCH_LIMITS, type SearchHit } from '@/domain/search';
import { capitalise } from '@/domain/text';
import { personLink } from '@/ui/navigation/links';
import { navigate } from '@/ui/navigation/navigate';
import { NEAR_NAMES, usePeopleSearch } from '@/ui/people/peopleSearch';
import { PersonLine } from '@/ui/people/PersonLine';
import { StatusTag, Tag } from '@/ui/tags/Tag';
import { RelativeTime } from '@/ui/time/Times';
import styles from './SearchPalette.module.css';

function Hit({ hit }: { hit: SearchHit }): ReactNode {
  const { customer, lastNote, lastFeedback, status } = hit;
  return (
    <>
      <div className={styles.heading}>
        <PersonLine profile={hit} />
        {status !== 'active' && <StatusTag status={status} />}
        {customer && customer.status !== 'active' && <StatusTag status={customer.status} />}
        {customer && customer.granted > 0 && (
          <Tag tone="accent">{`${owed(customer)} of ${customer.granted} owed`}</Tag>
        )}
      </div>
      <p>{[hit.phone, hit.email].filter(Boolean).join(' · ')}</p>
      {lastNote && (
        <p className={styles.note}>
          {lastNote.undated && 'Imported '}
          <RelativeTime at={lastNote.created} /> <bdi>{lastNote.text || 'Call'}</bdi>
        </p>
      )}
      {lastFeedback && (
        <p className={styles.note}>
          <RelativeTime at={lastFeedback.created} /> {capitalise(lastFeedback.verdict)} after a date
          {lastFeedback.comment && ': '}
          <bdi>{lastFeedback.comment}</bdi>
        </p>
      )}
    </>
  );
}

/** Finds anyone from anywhere, with what a matchmaker needs while that person is on the phone. */
export default function SearchPalette({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [place, setPlace] = useState(0);
  const [entered, setEntered] = useState(false);
  const { hits = [], isNear, busy, problem } = usePeopleSearch(text);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const current = hits[place]?.id;

  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    dialog.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  // An Enter that overtakes the answer waits for it, rather than open someone whom an earlier text found.
  useEffect(() => {
    if (!entered || busy || !current) return;
    navigate(personLink(current));
    dialog.current?.close();
  }, [entered, busy, current]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step) setPlace((place + step + hits.length) % hits.length || 0);
    else setEntered(true);
  }

  const whyNone = text.trim()
    ? 'Nobody found.'
    : 'Type a name, an email, the end of a phone number, a reference or a word from a note or feedback.';
  return (
    <dialog
      ref={dialog}
      className={styles.palette}
      aria-label="Search"
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
      // Escape would also close a drawer underneath.
      onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
    >
      <label className={styles.box}>
        <SearchOutlined aria-hidden />
        <input
          role="combobox"
          aria-label="Search everyone"
          aria-expanded
          aria-controls={id}
          aria-activedescendant={current && `${id}-${current}`}
          placeholder="Search everyone"
          autoComplete="off"
          spellCheck={false}
          maxLength={SEARCH_LIMITS.characters}
          value={text}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setText(target.value);
            setPlace(0);
            setEntered(false);
          }}
        />
      </label>
      <ul id={id} role="listbox" aria-label="People found" aria-busy={busy}>
        {hits.map((hit, index) => (
          <li
            key={hit.id}
            id={`${id}-${hit.id}`}
            role="option"
            aria-selected={hit.id === current}
            onPointerMove={() => setPlace(index)}
            onClick={() => {
              navigate(personLink(hit.id));
              dialog.current?.close();
            }}
          >
            <Hit hit={hit} />
          </li>
        ))}
      </ul>
      <footer role="status">
        {hits.length > 0
          ? isNear
            ? NEAR_NAMES
            : '↑ ↓ to choose, Enter to open, Esc to close'
          : (problem ?? (busy ? 'Searching…' : whyNone))}
      </footer>
    </dialog>
  );
}
