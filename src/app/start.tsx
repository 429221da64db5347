import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { persistStore } from 'redux-persist';
import storage from 'redux-persist/es/storage';
import { openGateway } from '@/gateway/gateway';
import { createStore } from '@/store/store';
import { App } from './App';
import { followHandOver } from './device/followHandOver';
import { keepStorage } from './device/keepStorage';
import { stayAwake } from './device/stayAwake';
import { stayCurrent } from './device/stayCurrent';

export async function start(container: HTMLElement): Promise<void> {
  const gateway = await openGateway();
  const store = createStore({ gateway }, storage);
  // The first paint waits for the stored preferences, or it would be in the default theme.
  await new Promise<void>((rehydrated) => persistStore(store, null, rehydrated));
  await gateway.start(store);
  stayCurrent(store);
  stayAwake(store);
  keepStorage(store);
  followHandOver(store);
  createRoot(container).render(
    <Provider store={store}>
      <App />
    </Provider>,
  );
}
