import { type ReactNode, useMemo } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { CLIENT_PATHS } from '@/protocol/pages';
import { useAppSelector, usePerson } from '@/store/hooks';
import { useHits } from '@/store/requests/search';
import { selectCurrency, selectDateFormat, selectTimeZone, selectUnits } from '@/store/selectors';
import { CurrencyContext } from '@/ui/money/currency';
import { personLink } from '@/ui/navigation/links';
import { type Directory, DirectoryContext } from '@/ui/people/directory';
import { PeopleSearchContext } from '@/ui/people/peopleSearch';
import { ThemeProvider } from '@/ui/theme/ThemeProvider';
import { CalendarContext } from '@/ui/time/calendar';
import { UnitsContext } from '@/ui/units';
import { AvatarPhoto } from './AvatarPhoto';
import { CurrentPage } from './routing/CurrentPage';

const DIRECTORY: Directory = { usePerson, Photo: AvatarPhoto, linkTo: personLink };

/** Gives the components, which know no store, what they need from it. */
export function App(): ReactNode {
  const { theme, darkTheme } = useAppSelector((state) => state.appState);
  const isForClients = useLocationProperty(() => CLIENT_PATHS.includes(location.pathname.replace(/\/$/, '')));
  const dateFormat = useAppSelector(selectDateFormat);
  const units = useAppSelector(selectUnits);
  const currency = useAppSelector(selectCurrency);
  const timeZone = useAppSelector(selectTimeZone);
  const clockOffsetMs = useAppSelector((state) => state.connection.clockOffsetMs);
  const calendar = useMemo(
    () => ({ timeZone, dateFormat, clockOffsetMs }),
    [timeZone, dateFormat, clockOffsetMs],
  );
  return (
    <ThemeProvider theme={theme} dark={darkTheme && !isForClients}>
      <CalendarContext value={calendar}>
        <DirectoryContext value={DIRECTORY}>
          <PeopleSearchContext value={useHits}>
            <UnitsContext value={units}>
              <CurrencyContext value={currency}>
                <CurrentPage />
              </CurrencyContext>
            </UnitsContext>
          </PeopleSearchContext>
        </DirectoryContext>
      </CalendarContext>
    </ThemeProvider>
  );
}
