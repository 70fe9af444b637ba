import { CalendarDays, Lock, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Facts } from '../parts/facts.tsx';
import { useWords } from '../preferences.tsx';
import { Frame } from './frame.tsx';

export interface Leave {
  as_of: string;
  balances: { kind: string; entitled: number; used: number; remaining: number }[];
}

export interface Payslip {
  employee_number: string;
  month: string;
  currency: string;
  gross: number;
  deductions: number;
  net: number;
  bank_card?: string;
}

function OnlyYou(): ReactNode {
  return (
    <small className="only-you">
      <Lock /> {useWords().t.cards.private}
    </small>
  );
}

export function LeaveCard({ as_of, balances }: Leave): ReactNode {
  const { t, format } = useWords();
  return (
    <Frame icon={CalendarDays} title={t.cards.leave} aside={t.cards.asOf(format.day(as_of))}>
      <div className="figures">
        {balances.map(({ kind, entitled, used, remaining }) => (
          <div key={kind} className="figure">
            <small>{t.cards.leaveKinds[kind] ?? kind}</small>
            <p>
              <strong>{format.number(remaining)}</strong> {t.cards.daysLeft}
            </p>
            <progress value={remaining} max={entitled} aria-hidden />
            <small>{t.cards.used(format.number(used), format.number(entitled))}</small>
          </div>
        ))}
      </div>
      <OnlyYou />
    </Frame>
  );
}

export function PayslipCard({
  employee_number,
  month,
  currency,
  gross,
  deductions,
  net,
  bank_card,
}: Payslip): ReactNode {
  const { t, format } = useWords();
  return (
    <Frame icon={Wallet} title={t.cards.payslip} aside={format.month(month)}>
      <div className="figure">
        <small>{t.cards.net}</small>
        <p>
          <strong>{format.money(net)}</strong> {currency}
        </p>
      </div>
      <Facts
        of={[
          [t.cards.gross, format.money(gross)],
          [t.cards.deductions, format.money(-deductions || 0)],
          [t.cards.paidTo, bank_card && `•••• ${bank_card.slice(-4)}`],
          [t.cards.employee, employee_number.replaceAll('*', '•')],
        ]}
      />
      <OnlyYou />
    </Frame>
  );
}
