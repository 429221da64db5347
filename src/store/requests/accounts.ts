import { api } from '@/store/api';
import { portEndpoints } from './portEndpoints';

export const accountsApi = api.enhanceEndpoints({ addTagTypes: ['accounts'] }).injectEndpoints({
  endpoints(build) {
    const { read, change } = portEndpoints(build, 'accounts', (gateway) => gateway.accounts);
    return {
      signInMethods: read('signInMethods'),
      signInWith: change('signInWith'),
      finishRedirect: change('finishRedirect'),
      sendsMail: read('sendsMail'),
      requestPasswordReset: change('requestPasswordReset'),
      resetPassword: change('resetPassword'),
      requestVerification: change('requestVerification'),
      confirmVerification: change('confirmVerification'),
      requestEmailChange: change('requestEmailChange'),
      confirmEmailChange: change('confirmEmailChange'),
      ownAccount: read('ownAccount'),
      changeOwnAccount: change('changeOwnAccount'),
      changePassword: change('changePassword'),
      linkedProviders: read('linkedProviders'),
      unlinkProvider: change('unlinkProvider'),
      invite: change('invite'),
      signInLink: change('signInLink'),
      addIntegration: change('addIntegration'),
      integrationToken: change('integrationToken'),
    };
  },
});
