import { Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import { SUGGESTIONS_API } from '@/protocol/suggestions';
import { useWords } from '@/records/people/useVocabulary';
import { useCall, useReply } from '@/store/endpoints';
import { useDraft } from '@/store/useDraft';
import { Field } from '@/ui/form/Field';
import { asWritten, ChoiceInput, TextInput } from '@/ui/form/inputs';
import { formatCount } from '@/ui/numbers';
import { Notice } from '@/ui/states/Notice';
import { PartsDialog } from './PartsDialog';
import { totalOf, useParts } from './useParts';

const people = (count: number): string => formatCount(count, 'person', 'people');

/** For people who agreed before they were imported. */
export function RecordConsent({ onClose }: { onClose: () => void }): ReactNode {
  const [source = '', setSource] = useDraft<string>('consent source');
  const [tag, setTag] = useState('');
  const [sharing, setSharing] = useState(false);
  const tags = asWritten(useWords('tags'));
  const undecided = useReply(SUGGESTIONS_API.undecided, { tag }).currentData?.profiles ?? 0;
  const [record] = useCall(SUGGESTIONS_API.consent);
  const work = useParts((after) =>
    record({ purposes: sharing ? ['matchmaking', 'sharing'] : ['matchmaking'], source, tag, after }).unwrap(),
  );
  const recorded = totalOf(work.replies, 'profiles');
  const disabled = work.state !== 'idle';
  return (
    <PartsDialog
      title="Record consent"
      startLabel={`Record for ${people(undecided)}`}
      canStart={undecided > 0 && source.trim() !== ''}
      done={recorded / (undecided || 1)}
      {...{ work, onClose }}
    >
      <p>
        Someone with no consent to matchmaking on record is never proposed. Record it here only if you hold
        their consent. Anyone who has said no is left as they are.
      </p>
      <Field label="For whom">
        {(wiring) => (
          <ChoiceInput
            {...wiring}
            disabled={disabled}
            choices={tags}
            placeholder="Everyone, or choose a tag"
            value={tag}
            onChange={setTag}
          />
        )}
      </Field>
      <Field label="Where they gave it" hint="Kept with each profile as proof, with today's date">
        {(wiring) => (
          <TextInput
            {...wiring}
            disabled={disabled}
            placeholder="Sign-up form"
            value={source}
            onChange={setSource}
          />
        )}
      </Field>
      <Checkbox disabled={disabled} checked={sharing} onChange={({ target }) => setSharing(target.checked)}>
        They also agreed to their profile being shared with customers
      </Checkbox>
      {work.replies.length > 0 && <Notice tone="good">Recorded for {people(recorded)}.</Notice>}
    </PartsDialog>
  );
}
