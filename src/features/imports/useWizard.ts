import { useEffect, useRef, useState } from 'react';
import type { Choices } from '@/domain/imports/columns';
import { useBusy } from '@/store/useBusy';
import type {
  FromWorker,
  Layout,
  Problem,
  Progress,
  Source,
  Summary,
  Task,
  TaskResult,
  ToWorker,
} from './messages';
import { useSend } from './useSend';

interface State {
  source?: Source;
  layout?: Layout;
  choices: Choices;
  preview?: Summary;
  result?: Summary;
  working?: Task['task'];
  progress?: Progress;
  problem?: Problem;
}

export interface Wizard extends State {
  open(source: Source): void;
  choose(change: Choices): void;
  start(task: 'preview' | 'run'): void;
  stop(): void;
  backToColumns(): void;
  reset(): void;
}

const NOTHING: State = { choices: {} };

const CUT_OFF = 'What was stored so far stays. Import again to do the rest.';

function afterTask(state: State, result: TaskResult): State {
  const idle = { ...state, working: undefined, progress: undefined };
  if ('problem' in result) {
    const { problem } = result;
    return {
      ...idle,
      problem: state.working === 'run' ? { message: `${problem.message} ${CUT_OFF}` } : problem,
    };
  }
  const summary = result.value as Summary;
  if (state.working === 'run') return { ...idle, result: summary };
  if (state.working === 'preview') return summary.stopped ? idle : { ...idle, preview: summary };
  return { ...idle, layout: result.value as Layout };
}

/** The wizard's state, and the worker that holds its file. */
export function useWizard(): Wizard {
  const send = useSend();
  const [state, setState] = useState(NOTHING);
  const worker = useRef<Worker>(null);
  const order = (message: ToWorker): void => worker.current?.postMessage(message);
  useBusy(state.source !== undefined && !state.result);
  useEffect(() => () => worker.current?.terminate(), []);

  function listen({ data, ports: [port] }: MessageEvent<FromWorker>): void {
    const answer = (result: TaskResult): void => port?.postMessage(result);
    if ('progress' in data) setState((current) => ({ ...current, ...data }));
    else if ('request' in data)
      send(data.request.name, data.request.body as never).then(
        (value) => answer({ value }),
        ({ message }: Error) => answer({ problem: { message } }),
      );
    else setState((current) => afterTask(current, data));
  }

  function begin(task: Task, from: State): void {
    setState({ ...from, working: task.task, problem: undefined });
    order(task);
  }

  return {
    ...state,
    open(source) {
      worker.current?.terminate();
      worker.current = new Worker(new URL('./import.worker.ts', import.meta.url));
      worker.current.onmessage = listen;
      worker.current.onerror = () =>
        setState({ ...NOTHING, problem: { message: 'The importer could not be started. Reload the page.' } });
      begin({ task: 'open', source }, { ...NOTHING, source });
    },
    choose({ targets, formats, includeErased = state.choices.includeErased }) {
      const choices = {
        includeErased,
        targets: { ...state.choices.targets, ...targets },
        formats: { ...state.choices.formats, ...formats },
      };
      begin({ task: 'choose', choices }, { ...state, choices });
    },
    start: (task) => begin({ task }, state),
    stop: () => order({ task: 'stop' }),
    backToColumns: () => setState({ ...state, preview: undefined, problem: undefined }),
    reset() {
      worker.current?.terminate();
      setState(NOTHING);
    },
  };
}
