import { AGENCY_ID } from '@/domain/agency';
import { addCustomer, addPackage } from '../desk';
import { type Load, type Rig, storedIn } from './load';
import { through } from './requests';

const PAYERS = 8;
const PRICE = 10_000_000;
const PAYMENTS = '/api/collections/payments/records';

const lineOf = ({ customer, amount }: Record<string, unknown>) => `${customer} ${amount}`;

/** In turn from a payment provider, who names each by a `ref`, and from staff. No two have the same amount. */
export async function paymentLoad({ server, link, requests }: Rig): Promise<Load> {
  await server.owner.collection('agency').update(AGENCY_ID, { currency: 'EUR' });
  const sale = { package: (await addPackage(server.owner, { price: PRICE })).id };
  const payers = await Promise.all(
    Array.from({ length: PAYERS }, (_, place) => addCustomer(server.owner, `Sample Payer ${place}`, sale)),
  );
  const provider = through(link.url, await server.addUser('integration'));
  const staff = through(link.url, server.owner);
  const sent: { customer: string; amount: number }[] = [];
  return {
    send() {
      const { id: customer, profile } = payers[sent.length % PAYERS];
      const amount = sent.length + 1;
      sent.push({ customer, amount });
      // Two bursts make a fault, so this gives each sender the first of them in turn.
      requests.begin(
        amount % 4 < 2
          ? requests.post(provider, PAYMENTS, { profile, amount, ref: `charge-${amount}` })
          : requests.postOnce(staff, PAYMENTS, { customer, amount }),
      );
    },
    async check() {
      const stored = await storedIn(server, 'payments', 'customer,amount');
      expect(stored.map(lineOf).sort()).toEqual(sent.map(lineOf).sort());
      const paidBy = (payer: string) =>
        sent.reduce((sum, { customer, amount }) => sum + (customer === payer ? amount : 0), 0);
      const instalments = await storedIn(server, 'instalments', 'customer,unpaid');
      expect(Object.fromEntries(instalments.map(({ customer, unpaid }) => [customer, unpaid]))).toEqual(
        Object.fromEntries(payers.map(({ id }) => [id, PRICE - paidBy(id)])),
      );
    },
  };
}
