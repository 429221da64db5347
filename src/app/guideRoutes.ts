import type { DemoPath } from '@/protocol/pages';
import type { Route } from './routing/route';

const guide = (load: Route['load']): Route => ({ layout: 'default', forGuests: true, load });

const menu = guide(() => import('@/features/demo/pages/MenuPage'));

/** The style guide, which is open to everyone. */
export const GUIDE_ROUTES: Record<DemoPath, Route> = {
  '/demo/blocks': guide(() => import('@/features/demo/pages/BlocksPage')),
  '/demo/button': guide(() => import('@/features/demo/pages/ButtonPage')),
  '/demo/chart': guide(() => import('@/features/demo/pages/ChartPage')),
  '/demo/file': guide(() => import('@/features/demo/pages/FilePage')),
  '/demo/floatlabel': guide(() => import('@/features/demo/pages/FloatLabelPage')),
  '/demo/formlayout': guide(() => import('@/features/demo/pages/FormLayoutPage')),
  '/demo/input': guide(() => import('@/features/demo/pages/InputPage')),
  '/demo/invalidstate': guide(() => import('@/features/demo/pages/InvalidStatePage')),
  '/demo/list': guide(() => import('@/features/demo/pages/ListPage')),
  '/demo/messages': guide(() => import('@/features/demo/pages/MessagesPage')),
  '/demo/misc': guide(() => import('@/features/demo/pages/MiscPage')),
  '/demo/overlay': guide(() => import('@/features/demo/pages/OverlayPage')),
  '/demo/panel': guide(() => import('@/features/demo/pages/PanelPage')),
  '/demo/table': guide(() => import('@/features/demo/pages/TablePage')),
  '/demo/tree': guide(() => import('@/features/demo/pages/TreePage')),
  '/demo/pages/crud': guide(() => import('@/features/demo/pages/CrudPage')),
  '/demo/pages/empty': guide(() => import('@/features/demo/pages/EmptyPage')),
  '/demo/pages/timeline': guide(() => import('@/features/demo/pages/TimelinePage')),
  '/demo/pages/landing': { layout: 'empty', load: () => import('@/features/demo/landing/LandingPage') },
  '/demo/menu': menu,
  '/demo/menu/seat': menu,
  '/demo/menu/payment': menu,
  '/demo/menu/confirmation': menu,
};
