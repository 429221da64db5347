import type { UserRole } from '@/domain/account';

export const ROLE_CHOICES: { value: UserRole; label: string; may: string }[] = [
  { value: 'owner', label: 'Owner', may: 'An owner may do everything, and manages the team.' },
  { value: 'matchmaker', label: 'Matchmaker', may: 'A matchmaker works with all people.' },
  { value: 'viewer', label: 'Viewer', may: 'A viewer only reads, and sees no amounts of money.' },
];
