import { Button } from 'antd';
import type { ReactNode } from 'react';
import { capitalise } from '@/domain/text';
import styles from './Cards.module.css';

interface Props<Choice extends string> {
  label: string;
  choices: readonly Choice[];
  chosen: string;
  /** Tapping the chosen one again gives the empty text. */
  onChoose: (choice: Choice | '') => void;
}

/** One of a few, each in one tap. */
export function Choices<Choice extends string>({
  label,
  choices,
  chosen,
  onChoose,
}: Props<Choice>): ReactNode {
  return (
    <fieldset className={styles.choices}>
      <legend>{label}</legend>
      {choices.map((choice) => (
        <Button
          key={choice}
          shape="round"
          type={choice === chosen ? 'primary' : 'default'}
          aria-pressed={choice === chosen}
          onClick={() => onChoose(choice === chosen ? '' : choice)}
        >
          {capitalise(choice)}
        </Button>
      ))}
    </fieldset>
  );
}
