import { LEAVE_COMMAND } from '@kb/agent/reply';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Abilities } from '../../src/api.ts';
import { useWords } from '../preferences.tsx';

interface Props {
  name: string;
  abilities?: Abilities;
  onAsk: (question: string) => void;
}

/** Says which Skill the next message goes to, with the way out of it. */
export function ActiveSkillBar({ name, abilities, onAsk }: Props): ReactNode {
  const { t, language } = useWords();
  const summary = abilities?.skills.find((skill) => skill.name === name)?.summary[language];
  return (
    <div className="column">
      <div className="active-skill" role="status" aria-label={t.chat.activeSkill}>
        <Sparkles />
        <span>
          <strong>/{name}</strong> {summary}
        </span>
        <button className="link" onClick={() => onAsk(`/${LEAVE_COMMAND}`)}>
          {t.chat.leaveSkill}
        </button>
      </div>
    </div>
  );
}
