import type { ReactNode } from 'react';
import { movesFrom } from '@/domain/desk/stages';
import { type Match, type Stage, STAGES } from '@/domain/match';
import { is } from '@/domain/query';
import { Board } from '@/records/board/Board';
import { CardLink } from '@/records/board/BoardCard';
import type { FaceProps } from '@/records/board/definition';
import type { ViewProps } from '@/records/definition';
import { PersonChip } from '@/ui/people/PersonChip';
import { NextStep } from './NextStep';
import { useMove } from './useMove';

function MatchFace({ row, href }: FaceProps<Match>): ReactNode {
  return (
    <>
      <PersonChip id={row.profileA} />
      <PersonChip id={row.profileB} />
      <CardLink href={href}>
        <NextStep match={row} />
      </CardLink>
    </>
  );
}

export function MatchesBoard({ query, address, linkWith }: ViewProps<'matches'>): ReactNode {
  const { move, dialog } = useMove();
  return (
    <>
      <Board<'matches', Stage>
        stages={STAGES.filter((stage) => stage === (address.tab ?? stage))}
        inbox="matched"
        queryOf={(stage) => query && { ...query, where: [...(query.where ?? []), is('stage', stage)] }}
        stageOf={({ stage }) => stage}
        movesFrom={movesFrom}
        onMove={move}
        linkTo={({ id }) => linkWith({ open: id, show: undefined })}
        peopleOn={({ profileA, profileB }) => [profileA, profileB]}
        Face={MatchFace}
      />
      {dialog}
    </>
  );
}
