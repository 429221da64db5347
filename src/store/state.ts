import type { Board } from '@/domain/cockpit/board';
import type { api } from './api';
import type { AppState } from './appState';
import type { Blanks } from './blanks';
import type { Connection } from './connection';
import type { DeviceState } from './device';
import type { Drafts } from './drafts';
import type { LogView } from './log';
import type { OutboxState } from './outbox';
import type { People } from './people';
import type { Replay } from './replay';
import type { Tables } from './rows';
import type { Session } from './session';
import type { Windows } from './windows';

export interface RootState {
  appState: AppState;
  device: DeviceState;
  session: Session;
  connection: Connection;
  log: LogView;
  freshStarts: number;
  replay: Replay;
  people: People;
  rows: Tables;
  windows: Windows;
  lastFigures: Board | null;
  blanks: Blanks;
  outbox: OutboxState;
  drafts: Drafts;
  api: ReturnType<typeof api.reducer>;
}
