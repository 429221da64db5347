// Everyone whom a row can be about, as a `PeoplePage`.
import { unmergedSql } from '@/server/privacy/unmerged';

const PEOPLE_PER_PAGE = 20_000;

export const PEOPLE = `
  SELECT json_object('people', json_group_array(json_array(id, ref, email, phone, name, gender, birthDate, birthYear,
      locatedIn)),
    'unmerged', json((${unmergedSql(`{:after} = ''`)})), 'more', json(iif(count(*) = ${PEOPLE_PER_PAGE}, 'true', 'false')))
  FROM (SELECT id, ref, email, phone, name, gender, birthDate, birthYear,
      iif(location ->> 'lat' OR location ->> 'lon', city, NULL) AS locatedIn
    FROM profiles WHERE id > {:after} ORDER BY id LIMIT ${PEOPLE_PER_PAGE})`;
