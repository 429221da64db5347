import { isFailure } from '@/domain/failure';
import { api } from '@/store/api';
import type { RootState } from '@/store/state';
import { portEndpoints } from './portEndpoints';

export const adminApi = api.enhanceEndpoints({ addTagTypes: ['admin'] }).injectEndpoints({
  endpoints(build) {
    const { read, change } = portEndpoints(build, 'admin', (gateway) => gateway.admin());
    return {
      adminSession: read('session'),
      adminSignIn: change('signIn'),
      adminSignOut: change('signOut'),
      requestAdminReset: change('requestPasswordReset'),
      resetAdminPassword: change('resetPassword'),
      admins: read('admins'),
      saveAdmin: change('saveAdmin'),
      deleteAdmin: change('deleteAdmin'),
      health: read('health'),
      logs: read('logs'),
      logEntry: read('logEntry'),
      logCounts: read('logCounts'),
      settings: read('settings'),
      saveSettings: change('saveSettings'),
      testEmail: change('testEmail'),
      testS3: change('testS3'),
      providers: read('providers'),
      saveProviders: change('saveProviders'),
      appleClientSecret: change('appleClientSecret'),
      backups: read('backups'),
      createBackup: change('createBackup'),
      uploadBackup: change('uploadBackup'),
      backupUrl: change('backupUrl'),
      deleteBackup: change('deleteBackup'),
      restoreBackup: change('restoreBackup'),
      collections: read('collections'),
      importCollections: change('importCollections'),
    };
  },
});

export const selectIsAnyReadRefused = ({ api: { queries } }: RootState): boolean =>
  Object.values(queries).some((query) => isFailure(query?.error) && query.error.status === 401);
