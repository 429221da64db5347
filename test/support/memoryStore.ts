import type { Gateway } from '@/store/ports';
import { createStore } from '@/store/store';

const noStorage = { getItem: async () => null, setItem: async () => {}, removeItem: async () => {} };

/** The real store, outside a browser. */
export const memoryStore = (gateway: Partial<Gateway> = {}) =>
  createStore({ gateway: gateway as Gateway }, noStorage);
