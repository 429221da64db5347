import CloseOutlined from '@ant-design/icons/CloseOutlined';
import DownOutlined from '@ant-design/icons/DownOutlined';
import HeartOutlined from '@ant-design/icons/HeartOutlined';
import UndoOutlined from '@ant-design/icons/UndoOutlined';
import { Button, type ButtonProps, Dropdown, Switch } from 'antd';
import { type ReactNode, useState } from 'react';
import { STAGES, type Stage } from '@/domain/match';
import type { Decision } from '@/domain/swipe';
import { capitalise } from '@/domain/text';
import { Example, Guide, useSay } from '@/features/demo/guide/Guide';
import { ProfileCard } from '@/features/demo/people/ProfileViews';
import { ANNA, BEN, CANDIDATES } from '@/features/demo/samples/people';
import { Pair } from '@/ui/desk/Pair';
import { PanelGrid } from '@/ui/layout/Panel';
import { LinkButton } from '@/ui/navigation/LinkButton';
import { Hint, Inline } from '@/ui/request/Layouts';
import { Empty } from '@/ui/states/States';
import { StatusTag } from '@/ui/tags/Tag';

const KINDS: (ButtonProps & { children: string; use: string })[] = [
  { children: 'Introduce', type: 'primary', use: 'Primary: the step that the view is for.' },
  { children: 'Put on hold', use: 'Default: any other step.' },
  { children: 'Add a note', type: 'text', use: 'Text: a quiet step in a row or a toolbar.' },
  { children: 'Erase', danger: true, use: 'Danger: it cannot be taken back, so a dialog follows.' },
];

function Kinds(): ReactNode {
  const say = useSay();
  const [states, setStates] = useState({ loading: false, disabled: false });
  return (
    <>
      <Inline>
        {KINDS.map(({ use, ...button }) => (
          <Button key={use} {...button} {...states} onClick={() => say(use)} />
        ))}
      </Inline>
      <Hint>Press one to learn when it is used.</Hint>
      <Inline>
        {(['loading', 'disabled'] as const).map((state) => (
          <label key={state}>
            <Switch
              size="small"
              checked={states[state]}
              onChange={(on) => setStates({ ...states, [state]: on })}
            />{' '}
            {capitalise(state)}
          </label>
        ))}
      </Inline>
    </>
  );
}

function Deck(): ReactNode {
  const [answers, setAnswers] = useState<Decision[]>([]);
  const candidate = CANDIDATES[answers.length];
  const answer = (decision: Decision): ButtonProps => ({
    size: 'large',
    disabled: !candidate,
    onClick: () => setAnswers([...answers, decision]),
  });
  return (
    <>
      {candidate ? <ProfileCard profile={candidate} /> : <Empty title="That was the last candidate" />}
      <Inline>
        <Button {...answer('pass')} icon={<CloseOutlined aria-hidden />}>
          Pass
        </Button>
        <Button {...answer('like')} type="primary" icon={<HeartOutlined aria-hidden />}>
          Like
        </Button>
        <Button
          size="large"
          type="text"
          aria-label="Undo"
          title="Undo"
          icon={<UndoOutlined />}
          disabled={answers.length === 0}
          onClick={() => setAnswers(answers.slice(0, -1))}
        />
        {answers.map((decision, place) => (
          <StatusTag key={place} status={decision} />
        ))}
      </Inline>
    </>
  );
}

function StageMenu(): ReactNode {
  const [stage, setStage] = useState<Stage>('matched');
  const items = STAGES.map((key) => ({ key, label: capitalise(key), onClick: () => setStage(key) }));
  return (
    <Inline>
      <Pair a={ANNA.id} b={BEN.id} />
      <StatusTag status={stage} />
      <Dropdown trigger={['click']} menu={{ items, selectedKeys: [stage] }}>
        <Button>
          Move to <DownOutlined aria-hidden />
        </Button>
      </Dropdown>
    </Inline>
  );
}

export default function ButtonPage(): ReactNode {
  return (
    <Guide>
      <PanelGrid>
        <Example title="Kinds and states" uses="Button">
          <Kinds />
        </Example>
        <Example title="With a menu" uses="Dropdown">
          <StageMenu />
        </Example>
        <Example title="Large, for a finger" uses='size="large"'>
          <Deck />
        </Example>
        <Example title="Links that look like buttons" uses="LinkButton">
          <Inline>
            <LinkButton href="/demo/menu" type="primary">
              Book an evening
            </LinkButton>
            <LinkButton href="/documentation">Read the manual</LinkButton>
          </Inline>
          <Hint>What leads to another page is a link, so it can be opened in a new tab.</Hint>
        </Example>
      </PanelGrid>
    </Guide>
  );
}
