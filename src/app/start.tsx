import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { persistStore } from 'redux-persist';
import storage from 'redux-persist/es/storage';
import { openGateway, type RunningGateway } from '@/gateway/gateway';
import { type AppStore, createStore } from '@/store/store';
import { App } from './App';
import { followHandOver } from './device/followHandOver';
import { keepStorage } from './device/keepStorage';
import { stayAwake } from './device/stayAwake';
import { stayCurrent } from './device/stayCurrent';
import { preloadPage } from './routing/useView';

async function takeUpDevice(store: AppStore, gateway: RunningGateway): Promise<void> {
  // The first paint waits for the stored preferences, or it would be in the default theme.
  await new Promise<void>((rehydrated) => persistStore(store, null, rehydrated));
  await gateway.start(store);
  stayCurrent(store);
  stayAwake(store);
  keepStorage(store);
  followHandOver(store);
}

export async function start(container: HTMLElement): Promise<void> {
  // The join form on the agency's own site. A browser may deny it all storage, and it needs none.
  const isEmbedded = window.top !== window.self;
  preloadPage(location.pathname);
  const gateway = await openGateway(isEmbedded);
  const store = createStore({ gateway }, storage);
  if (!isEmbedded) await takeUpDevice(store, gateway);
  createRoot(container).render(
    <Provider store={store}>
      <App />
    </Provider>,
  );
}
