import { configureStore, type Store, type ThunkDispatch, type UnknownAction } from '@reduxjs/toolkit';
import type { Storage } from 'redux-persist';
import { api } from './api';
import type { Services } from './ports';
import { createRootReducer } from './reducer';
import type { RootState } from './state';

export type AppDispatch = ThunkDispatch<RootState, Services, UnknownAction>;

export type AppStore = Store<RootState> & { dispatch: AppDispatch };

export type Thunk<Result = void> = (
  dispatch: AppDispatch,
  getState: () => RootState,
  services: Services,
) => Result;

export function createStore(services: Services, storage: Storage): AppStore {
  return configureStore({
    reducer: createRootReducer(storage),
    middleware: (defaults) =>
      // Both checks walk the whole state on every dispatch, which a busy feed cannot afford.
      defaults({
        thunk: { extraArgument: services },
        immutableCheck: false,
        serializableCheck: false,
      }).concat(api.middleware),
  });
}
