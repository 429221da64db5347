import type { ComponentType, ReactNode } from 'react';
import type { Account, Role } from '@/domain/account';
import type { PagePath } from '@/protocol/pages';

export type LayoutName = 'default' | 'empty';

export interface FrameProps {
  layout: LayoutName;
  children: ReactNode;
}

export interface Address {
  path: string;
  /** With its `?`, or empty. */
  search: string;
}

export interface PageError {
  status: number;
  statusMessage: string;
}

/** True lets the navigation through, false calls it off, and a text redirects it there. */
export type Guard = (to: Address, account: Account | null, isWall?: boolean) => boolean | string | Error;

export interface Access {
  layout: LayoutName;
  /** Guests get the layout too. Otherwise only staff do, and everyone else gets the empty one. */
  forGuests?: true;
  /** In the empty layout the page uses no antd, and runs in a TV's browser. `src/build/lintBrowsers.ts` lists these too. */
  forWalls?: true;
  guard?: Guard;
  /** Any other role gets the access-denied view. Omit for everyone. */
  roles?: readonly Role[];
  validate?: (parameters: URLSearchParams) => boolean;
}

export interface Route extends Access {
  load: () => Promise<{ default: ComponentType }>;
}

export type Routes = Record<PagePath, Route>;

export const mayOpen = ({ roles }: Access, account: Account | null): boolean =>
  !roles || (account !== null && roles.includes(account.role));

export const serverError = (cause: unknown): PageError => ({
  status: 500,
  statusMessage: cause instanceof Error ? cause.message : String(cause),
});
