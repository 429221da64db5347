import CheckOutlined from '@ant-design/icons/CheckOutlined';
import MinusOutlined from '@ant-design/icons/MinusOutlined';
import QuestionOutlined from '@ant-design/icons/QuestionOutlined';
import StopOutlined from '@ant-design/icons/StopOutlined';
import type { ReactNode } from 'react';
import type { Assessment, Finding } from '@/domain/suggestions/assessment';
import type { Tone } from '@/ui/theme/palette';
import styles from './Suggestions.module.css';

const RULES_OUT: [Tone, ReactNode] = ['danger', <StopOutlined key="icon" aria-label="Rules out" />];

const MARKS: Record<Finding['kind'], [Tone, ReactNode]> = {
  barred: RULES_OUT,
  unavailable: RULES_OUT,
  broken: RULES_OUT,
  ask: ['info', <QuestionOutlined key="icon" aria-label="Unknown" />],
  for: ['good', <CheckOutlined key="icon" aria-label="For" />],
  against: ['warning', <MinusOutlined key="icon" aria-label="Against" />],
};

export function Findings({
  assessment,
  side,
}: {
  assessment?: Assessment;
  side: Finding['side'];
}): ReactNode {
  const findings = assessment?.findings.filter((finding) => finding.side === side) ?? [];
  if (findings.length === 0) return null;
  return (
    <ul className={styles.findings}>
      {findings.map(({ kind, text }, index) => (
        <li key={index} data-tone={MARKS[kind][0]}>
          {MARKS[kind][1]}
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}
