// The host's steps while an evening runs, and the states of an evening that refuse a step.
import { type Evening, timeLeftMs } from '@/domain/evenings/evening';
import { MINUTE_MS, toInstant } from '@/domain/time';
import { oneOf } from '@/domain/validation/rules';
import type { Values } from '@/domain/values';
import { CONTROL_STEPS, type ControlStep } from '@/protocol/evenings';
import { readAll } from '@/server/http';
import { refuse } from '@/server/refusals';
import { updateRow } from '@/server/writes/save';
import type { Writer } from '@/server/writes/writeRules';

export function refuseIfNotBegun({ round }: Evening): void {
  if (round === 0) refuse(400, 'The first round has not begun.');
}

export function refuseIfClosed({ status }: Evening): void {
  if (status === 'closed') refuse(400, 'The cards are closed.');
}

export function refuseIfReleased({ status }: Evening): void {
  if (status === 'released') refuse(400, 'The results of this evening have been released.');
}

function afterStep(evening: Evening, step: ControlStep, nowMs: number): Partial<Evening> {
  const leftMs = timeLeftMs(evening, nowMs);
  const running = (ms: number): Partial<Evening> => ({ roundEndsAt: toInstant(nowMs + ms), pausedMs: 0 });
  if (step === 'reopen') return { status: 'running' };
  if (step === 'close') return { status: 'closed', ...running(0) };
  refuseIfClosed(evening);
  if (step === 'pause') return { pausedMs: leftMs };
  if (step === 'resume') return running(leftMs);
  return evening.pausedMs ? { pausedMs: leftMs + MINUTE_MS } : running(leftMs + MINUTE_MS);
}

export function control(writer: Writer, evening: Evening, sent: Values): object {
  const { step } = readAll<{ step: ControlStep }>({ step: oneOf(CONTROL_STEPS) }, sent);
  refuseIfReleased(evening);
  refuseIfNotBegun(evening);
  updateRow(writer, 'evenings', evening.id, afterStep(evening, step, writer.now.epochMs));
  return {};
}
