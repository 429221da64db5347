import { WATCHERS } from '@/domain/account';
import { loginLink } from '@/ui/navigation/links';
import type { Guard } from './route';

export const auth: Guard = ({ path, search }, account, isWall) => {
  if (!account) return isWall ? '/lobby' : loginLink(path + search);
  if (!WATCHERS.includes(account.role)) return '/lobby';
  return account.role === 'display' && path === '/' ? '/cockpit' : true;
};
